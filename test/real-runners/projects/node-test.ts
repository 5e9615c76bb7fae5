import { GAME, packageJson, type Project } from "./project";

const base = { "package.json": packageJson("node --test"), "game.js": GAME };
const HEAD = `const { after, beforeEach, describe, it, mock, test } = require("node:test");
const assert = require("node:assert/strict"); const { Game } = require("./game");`;

export const NODE_TEST: Record<string, Project> = {
  "its words": {
    ...base,
    "game.test.js": `${HEAD}
test("knows its name", (t) => { t.diagnostic("hello"); assert.equal(t.name, "knows its name"); });
test("keeps to its plan", (t) => { t.plan(1); t.assert.deepStrictEqual(new Game().rolls, []); });
test("falls short of its plan (red)", (t) => { t.plan(2); t.assert.ok(true); });
test("asserts through t (red)", (t) => t.assert.equal(1, 2));
test("calls back", (t, done) => { setTimeout(done, 1); });
test("throws in a timer (red)", (t, done) => { setTimeout(() => { assert.equal(1, 2); done(); }); });
test("rejects (red)", () => assert.rejects(async () => 1));
test("knows a class", () => assert.throws(() => new Game().roll(11), RangeError));
test("mocks", (t) => { const game = new Game(); const roll = t.mock.method(game, "roll"); game.roll(4);
  assert.deepEqual(roll.mock.calls[0].arguments, [4]); assert.deepEqual(roll.mock.calls.map((call) => call.result), [undefined]); });
test("has subtests", async (t) => { let game; t.beforeEach(() => { game = new Game(); });
  await t.test("one", () => game.roll(1)); await t.test("two", () => assert.equal(game.score(), 0)); });
test("fails with its subtest (red)", async (t) => { await t.test("three", () => assert.equal(1, 2)); });
test("is to do (skipped)", { todo: true }, () => assert.equal(1, 2));
test("skips itself (skipped)", (t) => t.skip());
test("fakes time (unsupported)", (t) => t.mock.timers.enable());
describe("a block", () => { let game; beforeEach(() => { game = new Game(); });
  it("has hooks", () => assert.equal(game.score(), 0)); it("has no expect (red)", () => expect); });`,
  },
  "files apart": {
    ...base,
    "a.test.js": `${HEAD} test("a mocks", () => { mock.method(Game.prototype, "score", () => 9); });`,
    "b.test.js": `${HEAD} test("b sees none", () => assert.equal(new Game().score(), 0));`,
  },
  "a hook at the top, with subtests": {
    ...base,
    "game.test.js": `${HEAD} let game; beforeEach(() => { game = new Game(); });
test("has two", async (t) => { for (const name of ["one", "two"])
  await t.test(name, () => { game.roll(1); assert.equal(game.score(), 1); }); });`,
  },
  "hooks that fail": {
    ...base,
    "game.test.js": `${HEAD} describe("a", () => { beforeEach(() => { throw new Error("no"); }); it("b (red)", () => {}); });
describe("c", () => { after(() => { throw new Error("no"); }); it("d", () => {}); });`,
  },
  "a block that throws": {
    ...base,
    "game.test.js": `${HEAD} describe("a", () => { throw new Error("no"); }); test("b", () => {});`,
  },
  "its own time limit": {
    ...base,
    "game.test.js": `${HEAD} test("waits (red)", { timeout: 20 }, (t, done) => { setTimeout(done, 200); }); test("b", () => {});`,
  },
  "--test-only": {
    ...base,
    "package.json": packageJson("node --test --test-only"),
    "game.test.js": `${HEAD} test.only("a", () => {}); test("b (skipped)", () => assert.equal(1, 2));`,
  },
  ".only without that flag": {
    ...base,
    "game.test.js": `${HEAD} test.only("a", () => {}); test("b (red)", () => assert.equal(1, 2));`,
  },
  "a name that is not exported": {
    "package.json": packageJson("node --test", { type: "module" }),
    "game.js": GAME.replace("module.exports =", "export"),
    "game.test.js": `import { test } from "node:test"; import { Game, Frame } from "./game.js"; test("a (skipped)", () => new Game());`,
  },
  "an assertion after its test has ended": {
    ...base,
    "game.test.js": `${HEAD} test("a", () => { setTimeout(() => assert.equal(1, 2), 30); });`,
  },
  "a pattern of titles": {
    ...base,
    "package.json": packageJson("node --test --test-name-pattern=ones"),
    "game.test.js": `${HEAD} test("ones", () => {}); test("b (skipped)", () => assert.equal(1, 2));`,
  },
};
