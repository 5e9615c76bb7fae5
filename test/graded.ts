import { gradeTests } from "../src/grade/grade";
import { gameClass, sharedSandbox } from "./scorers";
import { folderWith } from "./scratch";

export const GAME = `export ${gameClass()}`;
export const PLAY = `const play = (...rolls) => { const game = new Game(); rolls.forEach((pins) => game.roll(pins)); return game; };
const times = (count, pins) => Array(count).fill(pins);`;
export const HEAD = `import { expect } from "chai"; import { Game } from "./game"; ${PLAY}\n`;
export const FIVE_CLASSIC = `
it("gutters", () => expect(play(...times(20, 0)).score()).to.equal(0));
it("ones", () => expect(play(...times(20, 1)).score()).to.equal(20));
it("spare", () => expect(play(5, 5, 3, ...times(17, 0)).score()).to.equal(16));
it("strike", () => expect(play(10, 3, 4, ...times(16, 0)).score()).to.equal(24));
it("perfect", () => expect(play(...times(12, 10)).score()).to.equal(300));`;

export const gradeAt = (absolute: string, flags = {}) =>
  gradeTests({ path: "attempt", absolute }, flags, sharedSandbox());

/** Grades tests that have chai, `play` and `times` at hand, from line 3 of their file. */
export const grade = (tests: string, flags = {}, game = GAME) =>
  gradeAt(folderWith({ "game.js": game, "game.test.js": HEAD + tests }), flags);
