import { expect } from "chai";
import { runTests } from "../../test/own-tests";

describe("a learner's own tests, in a project that sets them up", () => {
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
});
