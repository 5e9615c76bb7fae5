import { expect } from "chai";
import { runTests } from "../../test/own-tests";
import { gameClass } from "../../test/scorers";

const GREEN = {
  "mocha with chai's should and done": [
    3,
    `require("chai").should();
    describe("a", function () { this.timeout(5000); before(function () { this.game = new Game(); });
      it("b", function () { this.game.score().should.equal(0); });
      it("c", (done) => { setTimeout(done, 1); }).timeout(5000);
      context("d", () => specify("e", async () => { await null; })); });`,
  ],
  "node:assert and node:test": [
    2,
    `import assert from "node:assert/strict"; import test, { it } from "node:test";
    test("a", (t) => assert.deepEqual([3].slice(1), [])); it("b", () => assert.throws(() => { throw new RangeError("x"); }, RangeError));`,
  ],
  "Jest before version 30, unnamed": [
    1,
    `test("spy", () => { const f = jest.fn(); f(1); expect(f).toBeCalledWith(1); });`,
  ],
  "Jasmine, unnamed": [
    1,
    `describe("a", function () { beforeEach(function () { this.game = new Game(); });
      it("b", function () { expect([this.game.rolls]).toContain([]); }); it("later"); });`,
  ],
  "no one runner, with Jest's matchers": [
    1,
    `import "jest"; before(() => {}); context("a", () => { it("b", () => { expect(1).toBe(1); }); }); describe("later", () => {});`,
  ],
  "no one runner, with chai's": [
    1,
    `beforeAll(() => {}); describe("a", () => test("b", () => expect(1).to.equal(1)));`,
  ],
  Bun: [
    1,
    `import { test, expect, mock } from "bun:test"; test("a", () => expect(mock(() => 1)()).toBe(1));`,
  ],
  "fast-check with the package's generators": [
    1,
    `import fc from "fast-check"; import { finishedGames, referenceScore } from "bowling-kata";
    it("a", () => fc.assert(fc.property(finishedGames(), (rolls) => { const game = new Game(); rolls.forEach((pins) => game.roll(pins)); return game.score() === referenceScore(rolls); }), { seed: 1 }));`,
  ],
};

describe("a learner's own tests", () => {
  for (const [form, [passed, tests]] of Object.entries(GREEN)) {
    it(`run in the ordinary forms of ${form}`, async () => {
      expect(await runTests(tests)).to.deep.include({ failures: [], status: "green", passed });
    });
  }

  it("fail where a matcher, a hook or a promise does", async () => {
    const { failures } = await runTests(`it("a", () => expect(1).toBe(2));
      it("b", async () => { await null; expect(() => {}).toThrowError(); });
      it("c", (done) => setTimeout(() => { expect(true).toBeFalse(); done(); }));
      describe("d", () => { beforeAll(() => { throw new Error("hook"); }); it("e", () => {}); });`);
    expect(failures.map(({ title }) => title)).to.deep.equal(["a", "b", "c", "d e"]);
    expect(failures[0]).to.deep.nested.include({
      message: "Expected 1 to be 2.",
      "place.line": 1,
    });
    expect(failures[3]).to.deep.nested.include({ message: "Error: hook", "place.line": 4 });
  });

  it("keep what a passing test prints", async () => {
    const { logs } = await runTests(`it("a", () => console.log("one\\ntwo"));`);
    expect(logs).to.deep.equal([{ title: "a", lines: ["one", "two"], more: 0 }]);
  });

  it("run beside a file that does not load, whose own tests don't", async () => {
    const own = await runTests(`test("a", () => {}); test("b", () => { throw 1; });`, {
      "other.test.js": `test("c", () => {}); jest.mock("./game");`,
    });
    expect(own).to.deep.include({ status: "red", passed: 1, skipped: 0 });
    expect([own.failures.length, own.place.file]).to.deep.equal([1, "other.test.js"]);
  });

  it("give a failing property's counterexample, reason and line", async () => {
    const { failures } = await runTests(`import fc from "fast-check"; import { expect } from "chai";
      const failsOn = (rolls) => () => fc.assert(fc.property(fc.constant(rolls), () => {
        expect(7).to.equal(8); }));
      it("legal", failsOn([3, 4]));`);
    expect(failures[0]).to.deep.nested.include({
      counterexample: "[3, 4]",
      message: "expected 7 to equal 8",
      "place.line": 3,
    });
  });

  it("draw a padded list as its game, for a function that takes one", async () => {
    const tests = `import fc from "fast-check"; import { bowlingScore } from "./score";
      it("a", () => fc.assert(fc.property(fc.constant([10, 0, ...Array(18).fill(1)]), (rolls) => bowlingScore(rolls) === 30)));`;
    const { failures } = await runTests(tests, {
      "score.js": "export const bowlingScore = () => 0;",
    });
    expect(failures[0].game).to.deep.equal([10, ...Array(18).fill(1)]);
  });

  for (const runner of ["jest", "jasmine", "mocha"]) {
    it(`give the game of a failing property, under ${runner}`, async () => {
      const tests = `import fc from "fast-check";
      it("a", () => { fc.assert(fc.property(fc.constant([3, 4]), (rolls) => {
        const game = new Game(); rolls.forEach((pins) => game.roll(pins)); return game.score() === 8; })); });`;
      const config = { "package.json": JSON.stringify({ scripts: { test: runner } }) };
      const { failures } = await runTests(`import { Game } from "./game"; ${tests}`, {
        ...config,
        "game.js": `export ${gameClass()}`,
      });
      expect(failures[0].game).to.deep.equal([3, 4]);
    });
  }

  it("end at the throw of a number, however long they are allowed", async () => {
    const { failures } = await runTests(`test("a", () => { throw 1; }, 1e6);`);
    expect(failures.map(({ message }) => message)).to.deep.equal(["1"]);
  });

  it("say two lists in full, where a diff would not fit a line", async () => {
    const { failures } = await runTests(`test("a", () => { expect([1, 2]).toEqual([1, 3]); });`);
    expect(failures[0].message).to.equal("Expected: [ 1, 3 ] Received: [ 1, 2 ]");
  });

  it("name a file whose assertions are in no test", async () => {
    const { status, notes } = await runTests(`require("assert").equal(1, 2); assert(false);`);
    expect([status, notes.length]).to.deep.equal(["none", 1]);
  });

  const CAUSES = {
    'imports the package "left-out"': `import "left-out"; it("a", () => {});`,
    "Syntax error at game.test.js:1": `it("a", () => {`,
    "jest.mock() is not supported": `jest.mock("./game"); it("a", () => {});`,
    'The test "b" called process.exit()': `it("a", () => {}); it("b", () => process.exit(0));`,
    "Jasmine 1's andReturn is not": `it("a", () => { spyOn(Math, "max").andReturn(1); });`,
    "jasmine-jquery's loadFixtures is not": `it("a", () => { loadFixtures("page.html"); });`,
    "Every test is skipped": `it.skip("a", () => {});`,
  };
  for (const [cause, tests] of Object.entries(CAUSES)) {
    it(`did not run, and say why: ${cause}`, async () => {
      const { status, message } = await runTests(tests);
      expect([status, message.includes(cause)], message).to.deep.equal(["did-not-run", true]);
    });
  }
});
