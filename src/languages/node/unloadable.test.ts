import { expect } from "chai";
import { FRAME, GAME, TYPED, WITH_FRAME, quickly } from "../../../test/attempt-parts";
import { SCORING, checkFiles, gameClass } from "../../../test/scorers";
import { choicesOffered } from "../../../test/choosing";

const REFUSALS = {
  "There is more than one scorer here: A in a.js (--export A), B in b.js (--export B).": {
    "a.js": gameClass({ name: "A" }),
    "b.js": gameClass({ name: "B", score: "return 0" }),
  },
  "Game in draft.js (--entry draft.js)": { "draft.js": GAME, "game.js": GAME },
  "with --roll bowl --score left, or --roll bowl --score right": {
    "a.js": `class Game { rolls = []; bowl(pins) { this.rolls.push(pins); }
      left() { ${SCORING.replace("at(2)", "(this.rolls[0] === 10 ? at(2) : 0)")} }
      right() { ${SCORING.replace("at(2)", "(this.rolls[0] === 10 ? at(2) : 1)")} } }`,
  },
  "The likeliest, new Game(balls).score(), threw at a.js:1 (ReferenceError: gone is not defined)": {
    "a.js": "class Game { constructor(balls) { gone(balls); } score() {} }",
  },
  'has no score(). Did you mean "scroe"?': { "a.js": "class Game { roll(pins) {} scroe() {} }" },
  "There is no scorer in a.js.": {
    "a.js":
      "class Turns { total = 0; firstRoll(pins) { this.total += pins; } secondRoll(pins) { this.total += pins; } }",
  },
  "Bowling in a.js could not be given a game.": {
    "a.js": gameClass({ name: "Bowling", made: "this.rolls = undefined;" }).replace(
      "constructor()",
      "constructor(player)",
    ),
  },
  "`score = 0;` at a.js:2 hides the method score() of Game": {
    "a.js": GAME.replace("{\n", "{\n  score = 0;\n"),
  },
  'a.js:1 imports the package "sums", which is not installed.': {
    "a.js": `import { sum } from "sums"; ${gameClass({ score: "sum()" })}`,
  },
  'No notation is called "packd-line". Did you mean "packed-line"?': {
    "a.js": GAME,
    "kata.json": '{ "notation": "packd-line" }',
  },
  "picks its pins at random": {
    "a.js": "class Game { roll() { this.pins = Math.random(); } score() { return this.pins; } }",
  },
  'a.js:1 imports the package "left-out", which is not installed.': {
    "a.js": `require("left-out"); ${GAME}`,
  },
  'imports "@/rules", but no "paths" entry': { "a.js": `import "@/rules"; ${GAME}` },
  'imports "./frmae", but there is no such source file. Did you mean "frame"?': {
    "a.js": `import "./frmae"; ${GAME}`,
    "frame.js": FRAME,
  },
  "Syntax error at game.ts:3": {
    "game.ts": TYPED.replace("private readonly", "private,").replace("= []", "= ["),
    "frame.ts": `export ${FRAME}`,
  },
  "Syntax error at frame.js:1": { "game.js": WITH_FRAME, "frame.js": "class Frame { ) }" },
  "Loading it threw at a.js:6: Error: boom": { "a.js": `${GAME}throw new Error("boom");` },
  "a.ts is empty": { "a.ts": "" },
  "There is no scorer in frame.js": { "frame.js": FRAME },
  'Nothing here is called "Gaem". Did you mean "Game"?': {
    "a.js": GAME,
    "kata.json": '{ "export": "Gaem" }',
  },
  'The entry "gme.js" is not a file of this attempt. Did you mean "game.js"?': {
    "game.js": GAME,
    "kata.json": '{ "entry": "gme.js" }',
  },
  'unknown key, "sepc". Did you mean "spec"?': {
    "a.js": GAME,
    "kata.json": '{ "sepc": "strict" }',
  },
  'not "strcit". Did you mean "strict"?': { "a.js": GAME, "kata.json": '{ "spec": "strcit" }' },
  "kata.json:2 is not valid JSON": { "a.js": GAME, "kata.json": "{\nspec: strict }" },
  "kata.json must hold one object": { "a.js": GAME, "kata.json": "null" },
  "a.js is larger than the limit of 1 MB": { "a.js": GAME + " ".repeat(2 ** 20) },
  "more than 500 source files": Object.fromEntries(
    Array.from({ length: 501 }, (_, index) => [`f${index}.js`, ""]),
  ),
};

describe("an attempt that can't be loaded", () => {
  for (const [said, files] of Object.entries(REFUSALS)) {
    it(`says: ${said}`, async () => {
      const { outcome, message, stages } = await checkFiles(files);
      expect(message).to.include(said);
      expect([outcome, ...new Set(stages.map(({ status }) => status))]).to.deep.equal([
        "unloadable",
        "not-run",
      ]);
    });
  }

  const tested = (body: string) =>
    `const { Game } = require("./a"); it("works", () => { ${body} });`;
  const MISLEADING = {
    "a number that is no ball": [
      "class Game { scoreOfGame(number) { return 0; } get score() { return 0; } }",
      "new Game().scoreOfGame(1);",
    ],
    "a frame's number, which is no player": [
      "class Game { all = []; frame(number, balls) { this.all[number] = balls.slice(); } score() { return this.all.flat().length; } }",
      "const game = new Game(); game.frame(1, [3, 4]); game.score();",
    ],
    "pins that another class picks at random": [
      "class Ball { pins = Math.random(); } class Game { roll() { this.ball = new Ball(); } score() { return this.ball.pins; } }",
      "new Game().roll();",
    ],
  };
  for (const [what, [source, test]] of Object.entries(MISLEADING)) {
    it(`is not failed over ${what}`, async () => {
      const files = { "a.js": `${source} module.exports = { Game };`, "a.test.js": tested(test) };
      expect((await checkFiles(files)).outcome).to.equal("unloadable");
    });
  }

  it("is settled by the flags that it offers", async () => {
    for (const files of Object.values(REFUSALS).slice(0, 2)) {
      const [choices] = choicesOffered((await checkFiles(files)).advice);
      expect((await checkFiles(files, { ...quickly, ...choices })).outcome).to.equal("passed");
    }
  });
});
