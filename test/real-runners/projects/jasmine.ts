import { GAME, packageJson, type Project } from "./project";

const base = {
  "package.json": packageJson("jasmine"),
  "game.js": GAME,
  "spec/support/jasmine.json": JSON.stringify({
    spec_dir: "spec",
    spec_files: ["**/*[sS]pec.js"],
    helpers: ["helpers/*.js"],
    random: false,
  }),
};
const HEAD = `const { Game } = require("../game"); const assert = require("node:assert");`;

export const JASMINE: Record<string, Project> = {
  "its words": {
    ...base,
    "spec/gameSpec.js": `${HEAD}
describe("matchers", () => {
  const eleven = () => new Game().roll(11);
  it("compare what is thrown", () => expect(eleven).toThrow(new RangeError("too many pins")));
  it("take no part of a message (red)", () => expect(eleven).toThrowError("many"));
  it("take no string for an error (red)", () => expect(eleven).toThrow("too many pins"));
  it("want a function (red)", () => expect(new Game().roll(1)).toThrowError());
  it("look deep", () => expect([[1, 2]]).toContain([1, 2]));
  it("go on after a failure (red)", () => { expect(1).toBe(2); expect(1).toBe(1); });
  it("can't be caught (red)", () => { try { expect(1).toBe(2); } catch {} });
  it("wait", () => expectAsync(Promise.resolve(1)).toBeResolvedTo(1));
  it("may be Node's (red)", () => assert.equal(1, 2));
  it("may be Node's, waited for (red)", () => assert.rejects(async () => 1));
  it("may be fail() (red)", () => fail("no"));
  it("is pending (skipped)", () => pending());
  xit("is crossed out (skipped)", () => fail());
});
describe("spies", () => {
  it("are set", function () { this.seen = true; spyOn(Game.prototype, "score").and.returnValue(9); expect(new Game().score()).toBe(9); });
  it("are gone after their test", function () { expect([new Game().score(), this.seen]).toEqual([0, undefined]); });
});
describe("time", () => {
  it("is mocked", () => { jasmine.clock().install(); const late = jasmine.createSpy(); setTimeout(late, 9000);
    jasmine.clock().tick(9000); jasmine.clock().uninstall(); expect(late).toHaveBeenCalled(); });
  it("fails a callback (red)", (done) => { setTimeout(() => done.fail("no")); });
  it("passes on Node's error (red)", (done) => { assert.rejects(async () => 1).catch(done); });
  it("runs out (red)", (done) => {}, 20);
});
describe("a hook that fails", () => { beforeAll(() => { throw new Error("no"); }); it("fails its test (red)", () => {}); });`,
  },
  helpers: {
    ...base,
    "spec/helpers/matchers.js": `beforeEach(() => jasmine.addMatchers({
  toScore: () => ({ compare: (game, score) => ({ pass: game.score() === score }) }) }));`,
    "spec/gameSpec.js": `${HEAD}
it("a", () => expect(new Game()).toScore(0)); it("b (red)", () => expect(new Game()).toScore(1));`,
  },
  "an empty block": { ...base, "spec/gameSpec.js": `describe("a", () => {}); it("b", () => {});` },
};
