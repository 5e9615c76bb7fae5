import { join } from "node:path";
import { expect } from "chai";
import { FRAMES, LIST, RUNNING_TOTAL, withSlip } from "../../test/natural-scorers";
import { checkPath, checkSource, firstFailure, gameClass, stagesWith } from "../../test/scorers";
import { ROOT } from "../../test/scratch";
import { framesOf } from "../bowling/frames";

describe("what a check says of a natural slip", () => {
  const SLIPS = [
    [
      withSlip(FRAMES, ["frame[0] === 10) return", "frame.includes(10)) return"]),
      "gutter-spare-earns-two",
      "only when a spare is 0 then 10",
    ],
    [
      withSlip(LIST, ["r[i] === 10)", "r[i] === 10 && r[i + 1] !== 0)"]),
      "spare-tested-before-strike",
      "only when a strike is followed by a 0",
    ],
    [
      withSlip(RUNNING_TOTAL, ["if (this.frame === 10) return;", ""]),
      "no-ten-frame-limit",
      "only when there is a mark in the tenth frame",
    ],
    [
      withSlip(RUNNING_TOTAL, ["(1 + this.owed.length)", "(this.owed.length ? 2 : 1)"]),
      "bonus-from-next-frame-only",
      "only when a strike follows a strike",
    ],
    [
      withSlip(FRAMES, [
        "frame.push(pins)",
        "if (frame[0] + pins > 10) throw 'no'; frame.push(pins)",
      ]),
      "tenth-limited-to-ten-pins",
      "refuses a legal fill ball",
    ],
    [withSlip(LIST, ["i += 1", "i += 2"]), "strike-is-two-balls-long", ""],
    // A crash on every strike is no refusal of it.
    [
      withSlip(LIST, [
        "this.rolls.push(pins)",
        "if (pins === 10) this.strikes.push(1); this.rolls.push(pins)",
      ]),
      undefined,
      "throws at a legal ball of 10",
    ],
    // Half finished: spares earn nothing, and strikes are wrong in another way.
    [
      withSlip(RUNNING_TOTAL, ["owed.push(1)", "owed"], ["push(2)", "push(4)"]),
      "spare-earns-nothing",
      "",
    ],
    // NaN on every strike, as with "strike-is-two-balls-long", but for another reason.
    [withSlip(LIST, ["r[i + 1] + r[i + 2]", "r[i + 1] + r.typo"]), undefined, "gives NaN in all"],
    [
      withSlip(RUNNING_TOTAL, ["return this.total", "return Math.min(this.total, 299)"]),
      undefined,
      "only when the game is perfect",
    ],
    [withSlip(LIST, ["let total = 0", "let total = ''"]), undefined, "gives no number"],
  ];
  for (const [source, cause, situation] of SLIPS) {
    it(`${situation || "every game"}: ${cause ?? "no cause"}`, async () => {
      const failure = firstFailure(await checkSource(source, { earliestOnly: true }));
      expect(failure.situation).to.include(situation);
      expect(failure.situation === "").to.equal(situation === "");
      expect(failure.cause?.id).to.equal(cause);
      expect(failure.hints).to.have.length(2);
      if (cause)
        expect(
          framesOf(failure.question.rolls).filter(({ points }) => points > 0),
        ).to.have.length.at.most(3);
    });
  }

  it("shows the rule that was broken, not one that the game happens to touch", async () => {
    const { rule } = firstFailure(await checkPath(join(ROOT, "examples", "workshop", "amber")));
    expect(rule.title).to.equal("10 then 0 is a strike, not a spare");
  });

  it("words a cause for its own stage alone", async () => {
    const { stages } = await checkSource(
      gameClass({ score: "return this.rolls.reduce((a, b) => a + b, 0)" }),
    );
    expect(stages.flatMap(({ failure }) => failure?.cause?.text ?? [])).to.deep.equal([
      "a spare earns no bonus",
      "a strike earns no bonus",
    ]);
  });

  it("sees that a score() which overwrites itself can't be asked twice", async () => {
    const verdict = await checkSource(
      withSlip(RUNNING_TOTAL, ["return this.total", "return (this.score = this.total)"]),
    );
    expect(stagesWith(verdict, "failed")).to.deep.equal(["state"]);
    expect(verdict.message).to.include("score is no longer a function");
  });

  it("names no situation that a few failures share by chance", async () => {
    const source = withSlip(RUNNING_TOTAL, [
      "return this.total",
      "return this.total === 137 ? 0 : this.total",
    ]);
    expect(firstFailure(await checkSource(source)).situation).not.to.include("only");
  });
});
