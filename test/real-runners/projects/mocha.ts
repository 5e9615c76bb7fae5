import { GAME, packageJson, type Project } from "./project";

const base = { "package.json": packageJson("mocha"), "game.js": GAME };
const HEAD = `const { expect } = require("chai"); const assert = require("node:assert");
const { Game } = require("../game");`;

export const MOCHA: Record<string, Project> = {
  "its words": {
    ...base,
    "test/game.js": `${HEAD}
describe("context", function () {
  beforeEach(function () { this.game = new Game(); this.title = this.currentTest.title; });
  it("is shared", function () { expect([this.game.score(), this.title]).to.eql([0, "is shared"]); });
  it("skips itself (skipped)", function () { this.skip(); });
  it("has no body (skipped)");
  let tries = 0;
  it("is tried again", function () { this.retries(1); assert.equal(++tries, 2); });
});
describe("waiting", () => {
  it("calls back", (finish) => { setTimeout(finish, 1); });
  it("calls back an error (red)", (done) => { setImmediate(() => done(new Error("no"))); });
  it("throws in a timer (red)", (done) => { setTimeout(() => { assert.equal(1, 2); done(); }); });
  it("takes a callback and is async (red)", async (done) => {});
  it("rejects (red)", () => assert.rejects(async () => 1));
  it("never calls back (red)", (done) => {}).timeout(20);
});
describe("assertions", () => {
  it("know an error's class", () => expect(() => new Game().roll(11)).to.throw(RangeError, "many"));
  it("know a list", () => assert.deepStrictEqual(new Game().rolls, []));
  it("may be should", () => { require("chai").should(); new Game().score().should.equal(0); });
  it("are not misspelt (red)", () => expect(1).to.be.tru);
  it("are not Jest's (red)", () => expect(1).toBe(1));
});
describe("order", () => {
  const log = [];
  describe("inner", () => it("comes last", () => expect(log).to.eql(["outer"])));
  it("outer", () => log.push("outer"));
});`,
  },
  "root hooks and set-up files": {
    ...base,
    ".mocharc.yml": "require:\n  - support/hooks.js\n  - chai/register-expect.js\n",
    "support/hooks.js": `exports.mochaHooks = { beforeEach() { this.lane = 7; } };`,
    "test/a-root.js": `const { Game } = require("../game"); beforeEach(function () { this.game = new Game(); });`,
    "test/game.js": `it("sees both", function () { expect([this.lane, this.game.score()]).to.eql([7, 0]); });`,
  },
  "a hook that fails": {
    ...base,
    "test/game.js": `describe("a", () => { beforeEach(() => { throw new Error("no"); }); it("b (skipped)", () => {}); });
describe("c", () => it("d", () => {}));`,
  },
  ".only": {
    ...base,
    "test/a.js": `it("a (skipped)", () => { throw 1; });`,
    "test/b.js": `it.only("b", () => {});`,
  },
  "the tdd words": {
    ...base,
    "package.json": packageJson("mocha --ui tdd"),
    "test/game.js": `${HEAD}
suite("a", () => { let game; setup(() => { game = new Game(); }); test("b", () => assert.equal(game.score(), 0)); });`,
  },
  "a limit that is a product": {
    ...base,
    ".mocharc.js": "module.exports = { timeout: 10 * 1000 };",
    "test/game.js": `it("waits", (done) => { setTimeout(done, 50); });`,
  },
  "a limit with a unit": {
    ...base,
    ".mocharc.json": '{ "timeout": "1m" }',
    "test/game.js": `it("waits", (done) => { setTimeout(done, 50); });`,
  },
  "a limit in another script": {
    ...base,
    "package.json": JSON.stringify({ scripts: { test: "mocha", play: "timeout 5 node game.js" } }),
    "test/game.js": `it("waits", (done) => { setTimeout(done, 50); });`,
  },
  "a flag over the config": {
    ...base,
    "package.json": packageJson("mocha -t 10"),
    ".mocharc.json": '{ "timeout": 5000 }',
    "test/game.js": `it("waits (red)", (done) => { setTimeout(done, 200); });`,
  },
  "a name that is not imported": {
    ...base,
    "test/game.js": `it("a (red)", () => { new Game(); });`,
  },
  "a pattern of titles, inverted": {
    ...base,
    ".mocharc.json": '{ "grep": "draft", "invert": true }',
    "test/game.js": `it("a", () => {}); describe("a draft", () => it("b (skipped)", () => { throw 1; }));`,
  },
};
