import { expect } from "chai";
import { checkSource, firstFailure, gameClass, stagesWith } from "../../test/scorers";
import { THOROUGH_GAMES, thoroughRounds } from "./thorough";

describe("the thorough run", () => {
  it("plays 3,031,776 distinct games", () => {
    // A game is its few frames with pins, as digits, and where they start.
    const keys = [];
    for (const round of thoroughRounds()) {
      for (const { rolls } of round) {
        const first = rolls.findIndex((pins) => pins > 0);
        const last = rolls.findLastIndex((pins) => pins > 0);
        keys.push(
          rolls.slice(first, last + 1).reduce((key, pins) => key * 11 + pins, 0) * 32 + first,
        );
      }
    }
    const sorted = Float64Array.from(keys).sort();
    expect(sorted.filter((key, index) => key !== sorted[index - 1]).length).to.equal(
      THOROUGH_GAMES,
    );
    expect(keys.length).to.equal(3_031_776);
  });
});

describe("a thorough check", () => {
  const thorough = { thorough: true, topics: ["finished"] };

  it("finds a mistake that takes three particular frames", async () => {
    const source = gameClass({
      score:
        "const r = this.rolls; if (r[2] === 7 && r[3] === 1 && r[4] === 2 && r[5] === 6 && r[6] === 5 && r[7] === 4) return 0",
    });
    const verdict = await checkSource(source, thorough);
    expect(stagesWith(verdict, "failed")).to.deep.equal(["thorough"]);
    expect(firstFailure(verdict).question.rolls.join("")).to.equal("00712654000000000000");
  });

  it("passes a right scorer on three million more games", async () => {
    const { outcome, games } = await checkSource(gameClass(), thorough);
    expect([outcome, games > 3_031_776]).to.deep.equal(["passed", true]);
  });
});
