import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { run } from "../../test/run";
import { gameClass, sharedSandbox } from "../../test/scorers";
import { ROOT, folderWith, unwrapped } from "../../test/scratch";
import { gradeTests } from "./grade";

const GAME = `export ${gameClass()}`;
const PLAY = `const play = (...rolls) => { const game = new Game(); rolls.forEach((pins) => game.roll(pins)); return game; };
const times = (count, pins) => Array(count).fill(pins);`;
const HEAD = `import { expect } from "chai"; import { Game } from "./game"; ${PLAY}\n`;
const FIVE_CLASSIC = `
it("gutters", () => expect(play(...times(20, 0)).score()).to.equal(0));
it("ones", () => expect(play(...times(20, 1)).score()).to.equal(20));
it("spare", () => expect(play(5, 5, 3, ...times(17, 0)).score()).to.equal(16));
it("strike", () => expect(play(10, 3, 4, ...times(16, 0)).score()).to.equal(24));
it("perfect", () => expect(play(...times(12, 10)).score()).to.equal(300));`;

const gradeAt = (absolute, flags = {}, reveals = false) =>
  gradeTests({ path: "attempt", absolute }, flags, sharedSandbox(), reveals);
const grade = (tests, flags = {}, game = GAME) =>
  gradeAt(folderWith({ "game.js": game, "game.test.js": HEAD + tests }), flags);
const idsOf = ({ missed }) => missed.map(({ id }) => id);

describe("grading tests", () => {
  for (const attempt of ["attempt-1", "attempt-2", "attempt-3"]) {
    it(`finds that those of ${attempt} catch every fault`, async () => {
      const { caught, missed, wrongTests, own } = await gradeAt(join(ROOT, "katas", attempt));
      expect([missed, wrongTests, own.status]).to.deep.equal([[], [], "green"]);
      expect(caught).to.have.length.above(50);
    });
  }

  it("shows what the five classic tests let through", async () => {
    const result = await grade(FIVE_CLASSIC);
    expect(result.caught).to.include.members(["no-bonuses", "strike-earns-one-ball"]);
    expect(idsOf(result)).to.include.members([
      "spare-tested-before-strike",
      "gutter-spare-earns-two",
      "spare-across-frames",
      "score-adds-to-field",
    ]);
    expect(idsOf(result)).not.to.include("negative-accepted");
  });

  it("names a test that expects a wrong score, and credits it with nothing", async () => {
    const result = await grade(
      `it("spare", () => expect(play(5, 5, 3, ...times(17, 0)).score()).to.equal(13));`,
    );
    expect(result.wrongTests.map(({ title, message }) => [title, message])).to.deep.equal([
      ["spare", "It expects 13. The rules give 16."],
    ]);
    expect(result.caught).to.deep.equal([]);
  });

  it("calls a test wrong if it wants a legal ball refused, or scores an illegal game", async () => {
    const tests = `it("a", () => expect(() => play(5, 5)).to.throw()); it("b", () => expect(play(7, 7).score()).to.equal(14));`;
    const { wrongTests } = await grade(tests, { spec: "strict" });
    expect(wrongTests.map(({ message }) => message)).to.deep.equal([
      "It expects a throw, but the rules allow what it does.",
      "The rules refuse its game: ball 2 can't be 7: only 3 pins are standing.",
    ]);
  });

  const setAside = {
    "never calls": [`expect(new Game()).to.be.instanceOf(Game)`, "classic"],
    "touches another member": [`expect(play(3, 4).rolls).to.deep.equal([3, 4])`, "classic"],
    "uses spies": [`const game = new Game(); jest.spyOn(game, "roll"); game.roll(1)`, "classic"],
    "before a frame and its bonus are complete": [`expect(play(3).score()).to.equal(3)`, "classic"],
    "rolls an illegal ball": [`expect(() => play(11)).to.throw()`, "classic"],
    "passes arguments to a new game": [`expect(new Game([3, 4]).score()).to.equal(7)`, "strict"],
    "passes an argument to score()": [`expect(play(3, 4, 1, 1).score(1)).to.equal(7)`, "strict"],
    "passes more than one ball": [
      `const game = new Game(); game.roll(1, 2, 3, 4); expect(game.score()).to.equal(10)`,
      "strict",
    ],
    "depends on something": [
      `expect(play(3, 4).score()).to.equal(7); expect(9).to.equal(10)`,
      "strict",
    ],
    "wording or class": [`expect(() => play(11)).to.throw("Too many pins")`, "strict"],
  };
  for (const [reason, [body, spec]] of Object.entries(setAside)) {
    it(`sets aside a test that ${reason}`, async () => {
      const result = await grade(`it("one", () => { ${body}; });`, { spec });
      expect(result.setAside.map((test) => test.reason).join()).to.include(reason);
      expect([result.wrongTests, result.caught]).to.deep.equal([[], []]);
      expect(result.problem).to.match(/^No test/);
    });
  }

  it("grades the tests, however wrong the learner's own code is", async () => {
    const result = await grade(
      FIVE_CLASSIC,
      {},
      "export class Game { roll(pins) {} score() { return 0; } }",
    );
    expect([result.own.status, result.own.failures.length, result.counted]).to.deep.equal([
      "red",
      4,
      5,
    ]);
  });

  it("takes neither a hang nor a crash for a catch", async () => {
    const tests = `it("one", () => { const score = play(...times(20, 1)).score(); while (score === 0); if (score === 1) process.exit(1); expect(score).to.equal(20); });`;
    const result = await grade(tests);
    expect(idsOf(result)).to.include.members(["score-stays-zero", "only-last-ball-counts"]);
    expect(result.caught).to.include("only-ten-balls-count");
  });

  it("counts tests that silence the console, or add a helper to the game", async () => {
    const result = await grade(`beforeEach(() => jest.spyOn(console, "log"));
      class Mine extends Game { many(count, pins) { while (count--) this.roll(pins); return this; } }
      Game.prototype.twice = function (pins) { this.roll(pins); this.roll(pins); return this; };
      it("a", () => expect(new Mine().many(12, 10).score()).to.equal(300));
      it("b", () => expect(new Game().twice(3).score()).to.equal(6));`);
    expect([result.counted, result.caught.includes("no-bonuses")]).to.deep.equal([2, true]);
  });

  it("honours .only and .skip", async () => {
    const result = await grade(
      FIVE_CLASSIC.replace('it("ones"', 'it.only("ones"').replace('it("spare"', 'it.skip("spare"'),
    );
    expect([result.counted, result.own.hasOnly, result.own.skipped]).to.deep.equal([1, true, 4]);
  });

  it("swaps a global, a CommonJS export, a re-export and a field alike", async () => {
    const test = `${PLAY} it("ones", () => expect(play(...times(20, 1)).score()).toBe(20));`;
    const layouts = [
      { "src/game.js": gameClass(), "spec/gameSpec.js": test },
      {
        "game.js": `${gameClass()} module.exports = Game;`,
        "game.test.js": `const Game = require("./game"); ${test}`,
      },
      {
        "game.ts": `export default ${gameClass()}`,
        "index.ts": `export { default as Game } from "./game";`,
        "test/a.ts": `import { Game } from "../index.js"; ${test}`,
      },
      {
        "game.js":
          "function Game() { this.total = 0; this.bowl = (pins) => { this.total += pins; }; }",
        "game.spec.js": test.replace(".roll(", ".bowl(").replace(".score()", ".total"),
      },
    ];
    for (const files of layouts) {
      expect((await gradeAt(folderWith(files))).caught, Object.keys(files).join()).to.include(
        "score-stays-zero",
      );
    }
  });

  it("gives the interview style a fault for each invalid input", async () => {
    const files = {
      "score.js": "export const bowlingScore = () => 0;",
      "score.test.js": `import { bowlingScore } from "./score"; it("short", () => expect(() => bowlingScore([1])).toThrow());`,
    };
    const result = await gradeAt(folderWith(files), {}, true);
    expect(result.caught).to.deep.equal(["too-few-accepted"]);
    expect(result.missed.find(({ id }) => id === "strike-earns-one-ball").reveal).to.equal(
      `[10, 0, 1, 1${", 0".repeat(16)}] scores 14.`,
    );
  });
});

describe("the grade command", () => {
  const five = () => folderWith({ "game.js": GAME, "game.test.js": HEAD + FIVE_CLASSIC });

  it("keeps the revealing games for --hint", async () => {
    const folder = five();
    const [plain, hinted] = [await run(["grade", folder]), await run(["grade", "--hint", folder])];
    expect(plain.status).to.equal(0);
    expect(plain.stdout)
      .to.match(/\d+ of \d+ faults caught/)
      .and.include("asking for the score twice")
      .and.not.include("[");
    expect(unwrapped(hinted.stdout)).to.include(`[0, 10, 0, 1${", 0".repeat(16)}] scores 11.`);
  });

  it("fails under --min, and with no tests", async () => {
    const { status, stdout } = await run(["grade", five(), "--min", "90", "--format", "json"]);
    expect([status, JSON.parse(stdout).format, JSON.parse(stdout).wrongTests]).to.deep.equal([
      1,
      1,
      [],
    ]);
    const none = await run(["grade", folderWith({ "game.js": GAME })]);
    expect([none.status, none.stdout.includes("There are no tests")]).to.deep.equal([1, true]);
  });

  it("takes the attempt last made by new, if given no path", async () => {
    const cwd = folderWith();
    await run(["new"], { cwd });
    expect((await run(["grade"], { cwd })).stdout).to.match(/attempt-1[^]*faults caught/);
  });

  it("adds the grade to a journal", async () => {
    const folder = folderWith({
      "game.js": GAME,
      "game.test.js": HEAD + FIVE_CLASSIC,
      "journal.jsonl": "",
    });
    const { caught } = JSON.parse((await run(["grade", folder, "--format", "json"])).stdout);
    expect(JSON.parse(readFileSync(join(folder, "journal.jsonl"), "utf8"))).to.include({
      kind: "grade",
      caught: caught.length,
    });
  });
});
