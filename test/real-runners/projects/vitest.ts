import { GAME, packageJson, type Project } from "./project";

const base = {
  "package.json": packageJson("vitest run", { type: "module" }),
  "game.js": GAME.replace("module.exports =", "export"),
};
const HEAD = `import { afterEach, beforeEach, describe, expect, it, test, vi } from "vitest";
import { Game } from "./game.js";`;

export const VITEST: Record<string, Project> = {
  "its words": {
    ...base,
    "game.test.ts": `${HEAD}
describe("context", () => {
  let open = 0;
  beforeEach((context) => { context.game = new Game(); open++; return () => void open--; });
  it("comes from a hook", ({ game, expect }) => expect(game.score()).toBe(0));
  it("is torn down", () => expect(open).toBe(1));
  it("skips (skipped)", ({ skip }) => skip());
});
describe("tests", () => {
  it.for([[1, 2]])("from a table %i", ([a, b]) => expect(a + 1).toBe(b));
  it.each([{ pins: 3 }])("from objects $pins (red)", ({ pins }) => expect(pins).toBe(4));
  test.extend({ lane: 7 })("with a fixture", ({ lane }) => expect(lane).toBe(7));
  it.fails("meant to fail", () => expect(1).toBe(2));
  it.fails("that do not (red)", () => {});
  it.skipIf(true)("on a condition (skipped)", () => {});
  it.todo("for later (skipped)");
  let tries = 0;
  it("tried again", { retry: 1 }, () => expect(++tries).toBe(2));
  it("out of time (red)", () => new Promise(() => {}), 20);
  it("with fake time (unsupported)", () => { vi.useFakeTimers().useRealTimers(); });
});
describe("matchers", () => {
  it("are chai's too", () => expect(new Game().rolls).to.eql([]));
  it("take part of a message", () => expect(() => new Game().roll(11)).toThrowError("many"));
  it("want a function (red)", () => expect(new Game().roll(1)).toThrowError());
  it("are soft (red)", () => { expect.soft(1).toBe(2); });
  it("are counted (red)", () => { expect.assertions(2); expect(1).toBe(1); });
  it("wait (red)", async () => { await expect(Promise.resolve(1)).resolves.toBe(2); });
  it("know spies", () => { const spy = vi.fn(); spy(1); expect(spy).toHaveBeenCalledExactlyOnceWith(1); });
  it("have no globals (red)", () => beforeAll);
});
describe("an async block", async () => { await 0; it("is waited for (red)", () => expect(1).toBe(2)); });`,
  },
  "files apart, with globals and a set-up file": {
    ...base,
    "vitest.config.js": `export default { test: { globals: true, setupFiles: "./set-up.js" } };`,
    "set-up.js": `beforeEach(() => { globalThis.lane = 7; });`,
    "a.test.js": `it("a spies", () => { vi.spyOn(Math, "max").mockReturnValue(9); expect(lane).toBe(7); });`,
    "b.test.js": `it("b sees none", () => expect(Math.max(1)).toBe(1));`,
  },
  "a promise that nothing waits for": {
    ...base,
    "game.test.js": `${HEAD} it("a", () => { Promise.reject(new Error("no")); });`,
  },
  "an empty block": {
    ...base,
    "game.test.js": `${HEAD} describe("a", () => {}); it("b", () => {});`,
  },
  "words that are not imported": {
    ...base,
    "game.test.js": `test("a (skipped)", () => {});`,
  },
};
