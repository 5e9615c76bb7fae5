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

  it("run their hooks in order, with a helper file's too", async () => {
    const tests = `describe("a", () => { beforeEach(() => log.push("inner")); afterEach(() => log.push("after"));
      it("b", () => {}); it("c", () => expect(log.join()).toBe("all,inner,after,all,inner")); });`;
    const helper = {
      "spec/helper.js": `var log = [];\nbeforeEach(function () { log.push("all"); });`,
    };
    expect(await runTests(tests, helper)).to.deep.include({ failures: [], passed: 2 });
  });

  it("have the globals that a helper file assigns", async () => {
    const own = await runTests(`it("a", () => expect(1).to.equal(1));`, {
      ".mocharc.json": "{}",
      "test/common.js": `expect = require("chai").expect;`,
    });
    expect(own).to.deep.include({ failures: [], passed: 1 });
  });

  it("keep what a passing test prints", async () => {
    const { logs } = await runTests(`it("a", () => console.log("one\\ntwo"));`);
    expect(logs).to.deep.equal([{ title: "a", lines: ["one", "two"], more: 0 }]);
  });

  it("are green beside browser tests and a runner's script, which are passed over", async () => {
    const own = await runTests(`it("a", () => {});`, {
      "cypress/e2e/page.cy.js": `it("opens", () => cy.visit("/"));`,
      "test-runner.mjs": `import { execSync } from "node:child_process"; execSync("jest");`,
    });
    expect(own).to.deep.include({ status: "green", passed: 1 });
    expect(own.notes).to.deep.equal([
      "Passed over 1 file of browser tests (cypress/e2e/page.cy.js).",
    ]);
  });

  it("may have an empty block under an older Jasmine", async () => {
    const under = async (version) => {
      const page = {
        "SpecRunner.html": `<script src="lib/jasmine-${version}/jasmine.js"></script>`,
      };
      return (await runTests(`describe("a", () => {}); it("b", () => {});`, page)).status;
    };
    expect([await under("3.4.0"), await under("5.1.0")]).to.deep.equal(["green", "did-not-run"]);
  });

  it("are not red for want of a plug-in that was not loaded", async () => {
    const { status, message } = await runTests(`test("a", () => expect(2).toBeEven());`, {
      "jest.config.js": `module.exports = { setupFilesAfterEnv: ["jest-extended/all"] };`,
    });
    expect([status, message.includes('"jest-extended/all"')]).to.deep.equal(["did-not-run", true]);
  });

  const CHAI_AS_A_GLOBAL = {
    "test/mocha.opts": "--require chai/register-expect",
    "test/index.html": `<script src="chai.js"></script>`,
    "package.json": `{ "devDependencies": { "mocha": "9", "karma-chai": "0.1" } }`,
  };
  for (const [file, text] of Object.entries(CHAI_AS_A_GLOBAL)) {
    it(`have chai as a global, where ${file} makes it one`, async () => {
      const config = { ".mocharc.json": "{}", [file]: text };
      expect((await runTests(`it("a", () => expect(1).to.equal(1));`, config)).passed).to.equal(1);
    });
  }

  it("are not red for want of a set-up file or a limit that only running the config would tell", async () => {
    const config = {
      ".mocharc.js": "module.exports = { require: pick(), timeout: process.env.MS };",
    };
    for (const test of [`it("a", () => helper());`, `it("a", (done) => {}).timeout(5);`])
      expect((await runTests(test, config)).message).to.include("only running the config");
  });

  it("include the crossed-out ones of an Exercism download, and quote no stack", async () => {
    const own = await runTests(
      `test("a", () => {}); xtest("b", () => { expect(() => { throw new Error("mine"); }).toThrow(new Error("theirs")); });`,
      { ".exercism/config.json": "{}" },
    );
    expect(own.failures.map(({ message }) => message)).to.eql([
      'Expected message: "theirs" Received message: "mine"',
    ]);
  });

  it("leave out a file that their page does not load", async () => {
    const own = await runTests(`it("a", () => { new Game(); });`, {
      "SpecRunner.html": `<script src="game.js"></script><script src="game.test.js"></script>`,
      "sample.test.js": `it("b", () => { new Kettle(); });`,
    });
    expect([own.status, own.notes[0]]).to.eql([
      "green",
      "Passed over sample.test.js, which your page of tests does not load.",
    ]);
  });

  it("are run by the fast-check of their project, or not at all", async () => {
    const test = `import * as fc from "fast-check"; it("a", () => { if (fc.__version !== "9.0.0") throw 1; });`;
    const asking = { "package.json": `{ "devDependencies": { "fast-check": "^9.0.0" } }` };
    const installed = {
      "node_modules/fast-check/package.json": `{ "version": "9.0.0" }`,
      "node_modules/fast-check/index.js": `exports.__version = "9.0.0"; exports.configureGlobal = exports.readConfigureGlobal = () => {};`,
    };
    expect((await runTests(test, asking)).message).to.include(
      '"fast-check", which is not installed',
    );
    expect((await runTests(test, { ...asking, ...installed })).status).to.equal("green");
  });

  it("are red where they look for a page, unless they were written for one", async () => {
    const under = async (testEnvironment) => {
      const config = { "package.json": JSON.stringify({ jest: { testEnvironment } }) };
      return (await runTests(`test("a", () => { expect(typeof window).toBe("object"); });`, config))
        .status;
    };
    expect([await under("node"), await under("jsdom")]).to.deep.equal(["red", "did-not-run"]);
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
