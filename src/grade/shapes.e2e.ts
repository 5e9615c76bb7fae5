import { expect } from "chai";
import { sharedSandbox } from "../../test/scorers";
import { folderWith } from "../../test/scratch";
import { SHAPED, attemptOf, withoutSpares } from "../../test/shaped-scorers";
import { gradeTests } from "./grade";

const AS_FRAMES = "[...frames, ...Array(10 - frames.length).fill([0, 0])]";
const MARKS = `game.map(([a, b]) => a === 10 ? "X" : (a || "-") + (a + b === 10 ? "/" : "" + (b || "-")))`;
const EACH_BALL = "for (const pins of balls)";

/** How a test would score `game`, its frames, or `balls`, through the module `own`. */
const PLAYS = {
  balls: "return own.bowl(balls)",
  arguments: "return own.bowl(...balls)",
  padded: "return own.bowl(game.flatMap(([a, b = 0]) => [a, b]))",
  frames: "return own.bowl(game)",
  objects: "return own.bowl(game.map(([roll1, roll2]) => ({ roll1, roll2 })))",
  marks: `return own.bowl(${MARKS}.join(" "))`,
  bars: `return own.bowl(${MARKS}.join("|") + "||")`,
  constructor: "return new own.Sheet(balls).score",
  method: "return new own.Scorer().scoreGame(balls)",
  static: "return own.Scorer.scoreGame(balls)",
  perFrame:
    "const g = new own.Game(); for (const [a, b = 0] of game) g.addFrame(a, b); return g.score()",
  nextGame: "return balls.reduce((g, pins) => g.roll(pins), new own.Game()).score()",
  state: "return own.score(balls.reduce(own.roll, own.start()))",
  totalInState: "return balls.reduce(own.roll, own.start()).score",
  named: `const g = new own.Game("Bo"); ${EACH_BALL} g.roll(pins); return g.score()`,
  stale: `const g = new own.Game(); ${EACH_BALL} g.roll(pins); g.calculateScore(); return g.score()`,
};

const testsOf = (play: string) => `import * as own from "./game.js";
function play(...frames) { const game = ${AS_FRAMES}, balls = game.flat(); ${play}; }
test("spare", () => expect(play([6, 4], [3, 1])).toBe(17));
test("strike", () => expect(play([10], [3, 4])).toBe(24));
test("mistaken", () => expect(play([10], [10])).toBe(20));`;

const grade = (files) =>
  gradeTests({ path: "attempt", absolute: folderWith(files) }, {}, sharedSandbox());

describe("grading the tests of a scorer of another shape", () => {
  for (const [shape, play] of Object.entries(PLAYS)) {
    it(`credits the right tests and names the wrong one: ${shape}`, async () => {
      const files = attemptOf(SHAPED[shape], { "game.test.js": testsOf(play) });
      const { problem, counted, caught, missed, wrongTests } = await grade(files);
      expect([problem, counted]).to.deep.equal([undefined, 2]);
      expect(wrongTests.map(({ title }) => title)).to.deep.equal(["mistaken"]);
      expect(caught).to.include.members(["no-bonuses", "strike-earns-one-ball"]);
      expect(missed.map(({ id }) => id)).to.include("gutter-spare-earns-two");
    });
  }

  it("grades the tests, whatever the scorer gets wrong", async () => {
    const files = attemptOf(SHAPED.marks, { "game.test.js": testsOf(PLAYS.marks) });
    expect((await grade(withoutSpares(files))).caught).to.deep.equal((await grade(files)).caught);
  });

  it("asks for no fault that a function of a whole game can't have", async () => {
    const { missed } = await grade(
      attemptOf(SHAPED.balls, { "game.test.js": testsOf(PLAYS.balls) }),
    );
    expect(missed.map(({ id }) => id)).not.to.include("score-adds-to-field");
  });

  it("blames no test for what it expects of something that is no game", async () => {
    const test = `import { bowl } from "./game.js"; test("junk", () => expect(() => bowl([11])).toThrow());`;
    const { wrongTests, setAside } = await grade(attemptOf(SHAPED.balls, { "game.test.js": test }));
    expect([wrongTests, setAside.length]).to.deep.equal([[], 1]);
  });

  it("blames no padded test of a scorer that has no strikes yet", async () => {
    const { wrongTests } = await grade({
      "game.js": "export const bowl = (list) => list.reduce((a, b) => a + b);",
      "game.test.js": testsOf(PLAYS.padded).replace(/test\("mistaken".*/, ""),
    });
    expect(wrongTests).to.deep.equal([]);
  });

  it("does not take every bowlingScore for the interview's", async () => {
    const renamed = (text) => text.replace(/\bbowl\b/, "bowlingScore");
    const files = attemptOf(renamed(SHAPED.balls), {
      "game.test.js": testsOf(renamed(PLAYS.balls)),
    });
    expect((await grade(files)).counted).to.equal(2);
  });
});
