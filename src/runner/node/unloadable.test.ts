import { expect } from "chai";
import { FRAME, GAME, TYPED, WITH_FRAME, quickly, renamed } from "../../../test/attempt-parts";
import { SCORING, checkFiles, gameClass } from "../../../test/scorers";

const REFUSALS = {
  "There is more than one scorer here: A in a.js (--export A), B in b.js (--export B).": {
    "a.js": gameClass({ name: "A" }),
    "b.js": gameClass({ name: "B", score: "return 0" }),
  },
  "Game in draft.js (--entry draft.js)": { "draft.js": GAME, "game.js": GAME },
  "adds up a game with --roll knock --score tally.": { "a.js": renamed("knock(pins)", "tally()") },
  "--roll bowl --score total, or --roll bowl --score getScore": {
    "a.js": renamed(
      "total() { return this.rolls.reduce((a, b) => a + b); } bowl(pins)",
      "getScore()",
    ),
  },
  "--roll bowl --score total does not add up": {
    "a.js": "class Game { bowl(pins) {} total() { return 0; } }",
  },
  'has no score(). Did you mean "scroe"?': { "a.js": "class Game { roll(pins) {} scroe() {} }" },
  "takes a frame at a time": {
    "a.js":
      "class Game { total = 0; addScore(pins) { this.total += pins; } shots(a, b) { this.addScore(a + b); } }",
  },
  "has no roll() and no score()": {
    "a.js":
      "class Game { total = 0; firstRoll(pins) { this.total += pins; } secondRoll(pins) { this.total += pins; } }",
  },
  "a game must be started": {
    "a.js": gameClass({ made: "this.rolls = undefined;" }).replace(
      "constructor()",
      "constructor(player)",
    ),
  },
  "picks its pins at random": {
    "a.js": "class Game { roll() { this.pins = Math.random(); } score() { return this.pins; } }",
  },
  'a.js:1 imports the package "left-out", which is not installed.': {
    "a.js": `require("left-out"); ${GAME}`,
  },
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

const OTHER_INTERFACES = {
  "returns a new game": `export class Game { constructor(rolls = []) { this.rolls = rolls; } roll(pins) { return new Game([...this.rolls, pins]); } score() { ${SCORING} } }`,
  "needs arguments": `export class Bowling { constructor(rolls) { this.rolls = [...rolls]; } score() { ${SCORING} } }`,
  "scores a whole game": `module.exports = function scoreGame(rolls) { ${SCORING.replaceAll("this.", "")} };`,
  "takes a frame at a time": `class Game { rolls = []; count = 0; roll(a, b, c) { this.rolls.push(...(++this.count < 10 && a === 10 ? [a] : [a, b ?? NaN, c].filter((n) => n !== undefined))); } score() { ${SCORING} } }`,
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

  it("is settled by the flags that it offers", async () => {
    for (const files of Object.values(REFUSALS).slice(0, 3)) {
      const { flags } = (await checkFiles(files)).advice.find(({ kind }) => kind === "flags");
      const choices = Object.fromEntries(
        flags.flatMap((word, index) => (index % 2 ? [] : [[word.slice(2), flags[index + 1]]])),
      );
      expect((await checkFiles(files, { ...quickly, ...choices })).outcome).to.equal("passed");
    }
  });

  for (const [said, source] of Object.entries(OTHER_INTERFACES)) {
    it(`is given an adapter that works, if it ${said}`, async () => {
      const { message, advice } = await checkFiles({ "a.js": source });
      expect(message).to.include(said);
      const { code } = advice.find(({ kind }) => kind === "code");
      const adapted = await checkFiles(
        { "a.js": source, "adapter.js": code },
        { entry: "adapter.js" },
      );
      expect(adapted.outcome, adapted.message).to.equal("passed");
    });
  }
});
