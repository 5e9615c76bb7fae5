import { join } from "node:path";
import { expect } from "chai";
import { FRAMES, LIST, withSlip } from "../../test/natural-scorers";
import {
  REFUSING,
  WAITING,
  checkPath,
  checkSource,
  firstFailure,
  gameClass,
  knowing,
  stagesWith,
} from "../../test/scorers";
import { ROOT } from "../../test/scratch";
import { stageOf } from "../laws/question";

describe("a check", () => {
  for (const attempt of ["attempt-1", "attempt-2", "attempt-3"]) {
    it(`passes ${attempt}, with all three layers`, async () => {
      const { outcome, tried, games } = await checkPath(join(ROOT, "katas", attempt));
      expect(outcome).to.equal("passed");
      expect(tried.scenarios).to.be.above(30);
      expect([
        tried.generated >= 5000,
        tried.sweep > 10_000,
        games > tried.generated + tried.sweep,
      ]).to.deep.equal([true, true, true]);
    });
  }

  it("keeps each topic to itself", async () => {
    expect(stagesWith(await checkSource(LIST), "failed")).to.deep.equal(["unfinished"]);
    expect((await checkSource(LIST, { topics: ["finished"] })).outcome).to.equal("passed");
    expect(stagesWith(await checkSource(FRAMES, { spec: "strict" }), "failed")).to.deep.equal([
      "illegal",
    ]);
  });

  it("turns the stages green in order for a learner who works in order", async () => {
    const steps = [
      withSlip(LIST, ["r[i] === 10", "false"], ["r[i] + r[i + 1] === 10", "false"]),
      withSlip(LIST, ["r[i] === 10", "false"]),
      withSlip(FRAMES, [".concat(frames[n + 2] || [])", ""]),
    ];
    const firstRed = [];
    for (const source of steps) firstRed.push(stagesWith(await checkSource(source), "failed")[0]);
    expect(firstRed).to.deep.equal(["spare", "strike", "in-a-row"]);
  });

  it("shrinks what only a generated game finds, within its stage, and the seed replays it", async () => {
    const source = gameClass({
      score:
        "if (this.rolls.length === 20 && this.rolls[8] === 7 && this.rolls[16] > 0 && this.rolls[0] === 0) return -1",
    });
    const [first, again] = [
      await checkSource(source, { seed: 5 }),
      await checkSource(source, { seed: 5 }),
    ];
    const { question } = firstFailure(first);
    expect([stageOf(question), question.rolls.join("")]).to.deep.equal([
      "open",
      "00000000700000008000",
    ]);
    expect(again).to.deep.equal(first);
  });

  describe("of refusals", () => {
    const illegal = (source, spec = "strict") => checkSource(source, { spec, topics: ["illegal"] });

    it("takes any deliberate throw", async () => {
      for (const thrown of [
        'new TypeError("Cannot read properties of undefined")',
        "RangeError()",
        "'no'",
        "new (class extends TypeError {})()",
      ]) {
        expect(
          (await illegal(knowing({ roll: `${REFUSING} ${thrown}` }))).outcome,
          thrown,
        ).to.equal("passed");
      }
    });

    it("takes no accident of the engine", async () => {
      for (const thrown of ["undefined.x", "new Eror()"]) {
        expect(
          firstFailure(await illegal(knowing({ roll: `${REFUSING} ${thrown}` }))).situation,
        ).to.include("crashes, rather than refuses");
      }
    });

    it("examines the game afterwards under strict, and not under exercism", async () => {
      const source = knowing({ roll: `${REFUSING} (this.rolls.push(pins), new Error())` });
      expect(firstFailure(await illegal(source)).rule.title).to.include("goes on");
      expect((await illegal(source, "exercism")).outcome).to.equal("passed");
    });

    it("does not pass a stage whose questions could not be put", async () => {
      const verdict = await illegal(gameClass({ roll: "throw new Error()" }));
      expect([verdict.outcome, stagesWith(verdict, "not-run")]).to.deep.equal([
        "failed",
        ["illegal"],
      ]);
    });

    it("does not pass the state of a scorer that never gives a score", async () => {
      const source = gameClass({ score: "throw new Error('Not written yet')" });
      const verdict = await checkSource(source, { topics: ["state"] });
      expect([verdict.outcome, stagesWith(verdict, "not-run")]).to.eql(["failed", ["state"]]);
    });

    it("wants no score before the end under exercism", async () => {
      const roll = "if (pins < 0 || pins > this.standing()) throw new Error()";
      expect(
        (await checkSource(knowing({ roll, score: WAITING }), { spec: "exercism" })).outcome,
      ).to.equal("passed");
      expect(
        firstFailure(await checkSource(knowing({ roll }), { spec: "exercism" })).cause.id,
      ).to.equal("scores-before-the-end");
    });
  });
});
