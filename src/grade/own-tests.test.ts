import { expect } from "chai";
import { gameClass, sharedSandbox } from "../../test/scorers";
import { folderWith } from "../../test/scratch";
import { runOwnTests } from "./own-tests";

const runTests = (tests, more = {}) =>
  runOwnTests(
    {
      path: "attempt",
      absolute: folderWith({ "game.js": gameClass(), "game.test.js": tests, ...more }),
    },
    {},
    sharedSandbox(),
  );

const GREEN = {
  "mocha's tdd, and subtests": [
    1,
    `suite("a", () => { let n; setup(() => { n = 1; }); test("b", async (t) => { await t.test("c", () => t.assert.equal(n, 1)); }); });`,
  ],
  "mocha with chai's should and done": [
    3,
    `require("chai").should();
    describe("a", function () { this.timeout(5); before(function () { this.game = new Game(); });
      it("b", function () { this.game.score().should.equal(0); });
      it("c", (done) => { setTimeout(done, 1); }).timeout(100);
      context("d", () => specify("e", async () => { await null; })); });`,
  ],
  "node:assert and node:test": [
    2,
    `import assert from "node:assert/strict"; import test, { it } from "node:test";
    test("a", (t) => assert.deepEqual(new Game().rolls, [])); it("b", () => assert.throws(() => { throw new RangeError("x"); }, RangeError));`,
  ],
  Jest: [
    7,
    `import { describe, expect, jest, test } from "@jest/globals";
    test.each([[1, 2], [3, 4]])("%i %i", (a, b) => expect(a + 1).toBe(b));
    test.each\`
      a | b
      \${1} | \${2}\`("$a", ({ a, b }) => expect(b).toBeGreaterThan(a));
    describe.each([1, 2])("%s", (n) => test("n", () => expect({ n }).toStrictEqual({ n: expect.any(Number) })));
    test("spy", () => { const f = jest.fn(); f(1); expect(f).toBeCalledWith(1); expect(() => null.x).toThrow(TypeError); });
    test("async", () => expect(Promise.resolve(1)).resolves.not.toBe(2)); test.todo("later"); xtest("no", () => { throw 1; });`,
  ],
  Jasmine: [
    3,
    `describe("a", function () { var game; beforeEach(function () { game = new Game(); });
      it("b", function () { spyOn(game, "score").and.returnValue(7); expect(game.score()).withContext("x").toEqual(7); expect(game.score.calls.count()).toBe(1); });
      it("c", function () { expect(function () { throw new RangeError("no"); }).toThrowError(RangeError, "no"); expect(function () { throw "text"; }).toThrow("text"); expect(function () {}).not.toThrowError(); });
      it("d", function () { expect(game).toEqual(jasmine.any(Game)); expect(true).toBeTrue(); expect(game.rolls).toHaveSize(0); });
      xit("e", function () { fail(); }); it("f", function () { pending(); }); });`,
  ],
  Vitest: [
    3,
    `import { it, expect, vi, assert, beforeEach } from "vitest"; beforeEach(() => vi.restoreAllMocks());
    it("a", () => { expect(1, "why").to.equal(1); assert.equal(1, 1); expect(1).toBeTypeOf("number"); });
    it.for([[1, 1]])("%i", ([a, b]) => expect.soft(a).toBe(b)); it("c", { timeout: 5 }, ({ expect }) => expect(1).toBe(1));`,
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
      describe("d", () => { beforeAll(() => { throw undefined; }); it("e", () => {}); });`);
    expect(failures.map(({ title }) => title)).to.deep.equal(["a", "b", "c", "d e"]);
    expect(failures[0]).to.deep.nested.include({
      message: "Expected: 2 Received: 1",
      "place.line": 1,
    });
  });

  it("run their hooks in order, with a helper file's too", async () => {
    const tests = `describe("a", () => { beforeEach(() => log.push("inner")); afterEach(() => log.push("after"));
      it("b", () => {}); it("c", () => expect(log.join()).toBe("all,inner,after,all,inner")); });`;
    const helper = {
      "spec/helper.js": `var log = [];\nbeforeEach(function () { log.push("all"); });`,
    };
    expect(await runTests(tests, helper)).to.deep.include({ failures: [], passed: 2 });
  });

  const CAUSES = {
    'imports the package "left-out"': `import "left-out"; it("a", () => {});`,
    "Syntax error at game.test.js:1": `it("a", () => {`,
    "jest.mock() is not supported": `jest.mock("./game"); it("a", () => {});`,
    "Test number 2 called process.exit()": `it("a", () => {}); it("b", () => process.exit(0));`,
    "Every test is skipped": `it.skip("a", () => {});`,
  };
  for (const [cause, tests] of Object.entries(CAUSES)) {
    it(`did not run, and say why: ${cause}`, async () => {
      const { status, message } = await runTests(tests);
      expect([status, message.includes(cause)], message).to.deep.equal(["did-not-run", true]);
    });
  }
});
