import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { GAME, quickly } from "../../../test/attempt-parts";
import { checkFiles, firstFailure, sharedSandbox } from "../../../test/scorers";
import { ROOT, folderWith } from "../../../test/scratch";
import { SHAPED, TOTAL, attemptOf, withoutSpares } from "../../../test/shaped-scorers";
import { scoreOf } from "../../bowling/reference";
import { answerOf } from "../../check/answers";
import { scoreAfter } from "../../laws/question";
import { ask } from "../ask";
import { openRunner } from "../open-runner";

const GAME_OF_MARKS = [0, 10, 10, 10, 4, 0, 9, 1, 0, 0, 10, 2, 8, 10, 10, 0, 10];

/** How the scorer is called, and whether it then gets a game right. */
async function opened(files, choices = {}) {
  const runner = await openRunner(folderWith(files), choices, sharedSandbox());
  const [{ observation }] = await ask(runner, [scoreAfter(GAME_OF_MARKS, "classic")], "alone");
  runner.close();
  return { ...runner.picked, isRight: observation[0] === scoreOf(GAME_OF_MARKS) };
}

const HOW = {
  balls: "as bowl(balls), with a list of all the balls",
  arguments: "as bowl(...balls), with all the balls as arguments",
  padded: "as bowl(balls), with a list of all the balls (a 0 after each strike)",
  frames: "as bowl(frames), with a list of all the frames: [10], [9, 0], …, [10, 10, 3]",
  objects: "{ roll1: 9, roll2: 0 }",
  marks: "as bowl(line), with a line of marks: X 9- … XX3",
  bars: "with a line of marks: X|9-|…|X||X3",
  constructor: "as new Sheet(balls).score, with a list of all the balls",
  method: "as scoreGame(balls), with a list",
  static: "as Scorer.scoreGame(balls), with a list",
  perFrame: "as addFrame(first, second), then score(), a frame at a time: (10, 0), (9, 0),",
  nextGame: "as game = game.roll(pins), then score()",
  state: "as state = roll(state, pins), then score(state)",
  totalInState: "as state = roll(state, pins), then state.score",
  named: 'as new Game("Ann"), then roll(pins), then score()',
  helper: "roll finalScore",
  stale: "as roll(pins), then calculateScore(), then score()",
  foreign: "lanzar puntos",
};

const NOT_STANDARD = { padded: { shape: "padded" } };

describe("a scorer of another shape", () => {
  for (const [shape, source] of Object.entries(SHAPED)) {
    it(`is called as it wants: ${shape}`, async () => {
      const { how, roll, score, file, isRight } = await opened(
        attemptOf(source),
        NOT_STANDARD[shape],
      );
      expect(how ?? `${roll} ${score}`).to.include(HOW[shape]);
      expect([file, isRight]).to.deep.equal(["game.js", true]);
    });
  }

  it("passes what it can be asked, and is told what was left out", async () => {
    const { outcome, notes, stages } = await checkFiles(attemptOf(SHAPED.marks), {
      spec: "strict",
      topics: ["state", "unfinished", "illegal"],
    });
    expect(outcome).to.equal("passed");
    expect([...new Set(stages.map(({ topic }) => topic))]).to.deep.equal(["state"]);
    expect(notes).to.deep.equal([
      "Unfinished games were left out: it takes a whole game at once.",
      "Illegal balls were left out: it takes a whole game, so it can't be offered one ball.",
    ]);
  });

  it("is shown its failure in the form that it was given", async () => {
    const verdict = await checkFiles(withoutSpares(attemptOf(SHAPED.marks)), {
      topics: ["finished"],
      earliestOnly: true,
    });
    expect(firstFailure(verdict).given).to.match(/^bowl\("\S\/ \d\S( --){8}"\)$/);
  });

  it("is not asked about one game that it can't be given", async () => {
    const answerTo = (shape, rolls) =>
      answerOf(
        { path: "a", absolute: folderWith(attemptOf(SHAPED[shape])) },
        rolls,
        sharedSandbox(),
      );
    expect((await answerTo("marks", [10, 3, 4])).outcome).to.equal("not-asked");
    expect((await answerTo("perFrame", [10, 3])).outcome).to.equal("not-asked");
    expect((await answerTo("perFrame", [10, 3, 4])).outcome).to.equal("agrees");
  });

  const WAYS_ROUND = {
    "a constructor that takes balls too": `export class Game { constructor(all = []) { this.all = all; }
      bowl(pins) { this.all.push(pins % 10); } score() { return total(this.all); } }`,
    "numbers in place of its marks": `export const bowl = (marks) =>
      total(marks.map((mark) => (mark === "X" ? 10 : mark === "/" ? 5 : Number(mark))));`,
  };
  for (const [wayRound, source] of Object.entries(WAYS_ROUND)) {
    it(`is not let off a mistake through ${wayRound}`, async () => {
      expect((await opened(attemptOf(source))).isRight).to.equal(false);
    });
  }

  it("is found, though each asking adds to its total", async () => {
    const source = `export class Game { all = []; sum = 0; bowl(pins) { this.all.push(pins); }
      calculateScore() { this.sum += total(this.all); } getScore() { this.calculateScore(); return this.sum; } }`;
    expect(await opened(attemptOf(source))).to.include({ score: "getScore", isRight: true });
  });

  it("can be reached through the adapter that the manual shows", async () => {
    const [, adapter] = /```js\r?\n([^]*?)```/.exec(
      readFileSync(join(ROOT, "docs/loading.md"), "utf8"),
    );
    const match = `${TOTAL} export class Match { all = []; record({ pins }) { this.all.push(pins); }
      scores() { return { Ann: total(this.all) }; } }`;
    const picked = await opened(
      { "match.js": match, "adapter.js": adapter },
      { entry: "adapter.js" },
    );
    expect(picked).to.include({ name: "Adapter", isRight: true });
  });

  it("is taken at the word of --shape, even if it adds nothing up yet", async () => {
    const stub = { "game.js": "export const scoreGame = (input) => 0;" };
    expect((await checkFiles(stub)).outcome).to.equal("unloadable");
    expect((await opened(stub, { shape: "frames" })).how).to.include("a list of all the frames");
  });
});

describe("choosing among scorers", () => {
  const RIGHT = `${TOTAL} module.exports = function scoreGame(balls) { return total(balls); };`;
  const SUM =
    "module.exports = function scoreGame(balls) { return balls.reduce((a, b) => a + b); };";

  it("takes the one that the tests import, though another is more right", async () => {
    const test = 'const scoreGame = require("./final"); it("adds", () => scoreGame([]));';
    const picked = await opened({ "draft.js": RIGHT, "final.js": SUM, "final.test.js": test });
    expect(picked).to.include({ file: "final.js", isRight: false });
  });

  it("asks, if nothing but their scores tells two apart", async () => {
    const { message } = await checkFiles({ "one.js": RIGHT, "two.js": SUM });
    expect(message).to.include("There is more than one scorer here");
  });

  it("asks, between a function and a class with a method of that name", async () => {
    const { message } = await checkFiles({
      "a.js": `${TOTAL} export const getScore = (balls) => total(balls);`,
      "b.js": `${TOTAL} export class Game { constructor(all) { this.all = all; } getScore() { return total(this.all); } }`,
    });
    expect(message).to.include("There is more than one scorer here");
  });

  it("does not pass a private helper in place of the export that calls it", async () => {
    const source = `${TOTAL} export const scoreGame = (balls) => total(balls) + 1;`;
    const { message } = await checkFiles({ "a.js": source });
    expect(message).to.include("scoreGame in a.js could not be given a game.");
  });

  it("does not take a ball, or a helper that sums, for the scorer", async () => {
    const { message } = await checkFiles({
      "game.js": "export class Game { setFrame(frame) {} calculateScore() { return 0; } }",
      "parts.js": `export const sum = (list) => list.reduce((a, b) => a + b);
        export class Shot { constructor(pins) { this.pins = pins; } getScore() { return this.pins; } }`,
    });
    expect(message).to.include("Game in game.js could not be given a game");
  });

  it("passes over a vendored file, however large or broken", async () => {
    const { outcome } = await checkFiles(
      {
        "js/game.js": GAME,
        "js/charts.js": "var chart = 1;\n".repeat(100_000),
        "js/widgets.js": `/*! widgets */ ${"function roll(a) { score(a) {\n".repeat(1000)}`,
        "js/slider.js": `function roll(a) {} function score(b) {\n${"var b = {;\n".repeat(3000)}`,
        "js/dice.js": "/*! dice, @license MIT */ function roll(a) { function score(a) {",
      },
      quickly,
    );
    expect(outcome).to.equal("passed");
  });

  it("notes an async roll only if it is the scorer's, and awaits something", async () => {
    const notesOn = async (source) => (await checkFiles({ "a.js": source }, quickly)).notes.join();
    const dice = "class Dice { async roll() { await 1; } }";
    expect(await notesOn(dice + GAME.replace("roll(pins)", "async roll(pins)"))).to.equal("");
  });
});
