import { GAME, packageJson, type Project } from "./project";

const devDependencies = { jest: "^30.0.0" };
const base = { "package.json": packageJson("jest", { devDependencies }), "game.js": GAME };
const HEAD = `const { Game } = require("./game");`;

export const JEST: Record<string, Project> = {
  "its words": {
    ...base,
    "game.test.js": `${HEAD}
describe("tables", () => {
  test.each([[1, 2], [3, 4]])("of rows %i %i", (a, b) => expect(a + 1).toBe(b));
  test.each([{ pins: 3 }])("of objects $pins", ({ pins }) => expect(pins).toBe(3));
  test.each\`
    a    | b
    \${1} | \${2}\`("of text $a (red)", ({ a, b }) => expect(a).toBe(b));
  test.each([5])("with a callback %i", (pins, done) => { setTimeout(done); });
  describe.each([1, 2])("of blocks %i", (n) => it("n", () => expect(n).toEqual(expect.any(Number))));
});
describe("matchers", () => {
  test("take part of a message", () => expect(() => new Game().roll(11)).toThrow("many"));
  test("know a class", () => expect(() => null.x).toThrow(TypeError));
  test("know a list", () => expect(new Game().rolls).toStrictEqual([]));
  test("have lost their old names (red)", () => expect(() => new Game().roll(11)).toThrowError());
  test("are not Jasmine's (red)", () => expect(true).toBeTrue());
  test("are counted (red)", () => { expect.assertions(1); });
  test("are counted afresh", () => { expect.assertions(1); expect(1).toBe(1); });
  test("are wanted (red)", () => { expect.hasAssertions(); });
  test("can be caught", () => { try { expect(1).toBe(2); } catch {} });
  test("reject (red)", () => expect(Promise.resolve(1)).rejects.toBe(1));
  test("may be Node's (red)", () => require("assert").rejects(async () => 1));
  test("keep a snapshot (unsupported)", () => expect(1).toMatchInlineSnapshot("1"));
});
describe("tests", () => {
  test("return no value (red)", () => 3);
  test("take a callback or are async (red)", async (done) => done());
  test("throw in a timer (red)", (done) => { setTimeout(() => { expect(1).toBe(2); done(); }); });
  test("run out of time (red)", (done) => {}, 20);
  test("have no fail() (red)", () => { expect(typeof fail).toBe("function"); });
  test.failing("may be meant to fail", () => expect(1).toBe(2));
  test.failing("must then fail (red)", () => {});
  test.todo("may be left for later (skipped)");
  test("fake time (unsupported)", () => { try { jest.useFakeTimers().useRealTimers(); } catch {} });
  describe("may have an empty block", () => {});
});
describe("hooks", () => {
  const log = [];
  afterEach(() => { log.push(1); }); afterEach(() => { log.push(2); });
  test("run", () => {}); test("in order", () => expect(log).toEqual([1, 2]));
  describe("that fail", () => { beforeEach(() => { throw new Error("no"); }); test("fail their test (red)", () => {}); });
});`,
  },
  "files apart": {
    ...base,
    "a.test.js": `${HEAD} test.only("a spies", () => { jest.spyOn(Game.prototype, "score").mockReturnValue(9);
  jest.spyOn(Math, "max").mockReturnValue(9); globalThis.left = 1; });`,
    "b.test.js": `${HEAD} test("b sees none", () => expect([new Game().score(), Math.max(1), globalThis.left]).toEqual([0, 1, undefined]));`,
  },
  "its config": {
    ...base,
    "jest.config.js": `module.exports = { restoreMocks: true, setupFilesAfterEnv: ["<rootDir>/jest.setup.js"] };`,
    "jest.setup.js": `expect.extend({ toScore: (game, score) => ({ pass: game.score() === score, message: () => "no" }) });`,
    "game.test.js": `${HEAD} test("a", () => { jest.spyOn(Game.prototype, "score").mockReturnValue(9); expect(new Game()).toScore(9); });
test("b", () => expect(new Game()).toScore(0));`,
  },
  "a file with no test": {
    ...base,
    "a.test.js": `test("a", () => {});`,
    "b.test.js": `describe("to come", () => {});`,
  },
  "its environment": {
    ...base,
    "game.test.js": `test("a", () => { expect(process.env.NODE_ENV).toBe("test"); });`,
  },
  "a name that is not imported": {
    ...base,
    "game.test.js": `test("a (red)", () => { new Game(); });`,
  },
  "an -r in another script": {
    ...base,
    "package.json": JSON.stringify({ scripts: { test: "jest", clean: "rm -r dist" } }),
    "dist/index.js": "process.exit(1);",
    "game.test.js": `test("a", () => {});`,
  },
  "a dependency on a file": {
    ...base,
    "package.json": packageJson("jest", { devDependencies: { kata: "file:../kata.tgz" } }),
    "game.test.js": `const { Game } = require("./game"); test("a (red)", () => { new Game().scroe(); });`,
  },
  "a pattern of titles": {
    ...base,
    "package.json": packageJson("jest -t Ones"),
    "game.test.js": `test("ones", () => {}); test("b (skipped)", () => { throw 1; });`,
  },
};
