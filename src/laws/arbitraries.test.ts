import { expect } from "chai";
import fc from "fast-check";
import { framesOf } from "../bowling/frames";
import { firstIllegalBall, stateAfter, whyIllegal } from "../bowling/rules";
import { finishedGames, illegalBalls, unfinishedGames } from "./arbitraries";
import { generate } from "./generate";
import { stagesOf } from "./stages";

const sample = (arbitrary, numRuns = 2000) => fc.sample(arbitrary, { seed: 1, numRuns });

function kindsReached(games) {
  const kindOf = ({ kind, balls: [first, second] }) =>
    first === 0 && second === 0 ? "gutter" : first === 0 && kind === "spare" ? "-/" : kind;
  return new Set(
    games.flatMap((rolls) => framesOf(rolls).map((frame) => `${frame.number} ${kindOf(frame)}`)),
  );
}

describe("the arbitraries", () => {
  it("make legal finished games with all five kinds of frame in all ten positions", () => {
    const games = sample(finishedGames());
    expect(
      games.filter((rolls) => firstIllegalBall(rolls) || !stateAfter(rolls).over),
    ).to.deep.equal([]);
    expect(kindsReached(games).size).to.equal(50);
  });

  it("make legal unfinished games of every length", () => {
    const games = sample(unfinishedGames());
    expect(
      games.filter((rolls) => firstIllegalBall(rolls) || stateAfter(rolls).over),
    ).to.deep.equal([]);
    expect(new Set(games.map((rolls) => rolls.length)).size).to.equal(21);
  });

  it("make illegal balls of every kind, after legal games", () => {
    const cases = sample(illegalBalls());
    expect(cases.filter(({ rolls }) => firstIllegalBall(rolls))).to.deep.equal([]);
    const reasons = new Set(cases.map(({ rolls, ball }) => whyIllegal(stateAfter(rolls), ball)));
    expect([...reasons]).to.have.members([
      "not-whole",
      "negative",
      "over-ten",
      "after-the-end",
      "over-standing",
    ]);
  });

  it("give one check 5,000 finished games, with every kind of frame in every position", () => {
    const games = stagesOf("classic", ["finished"]).flatMap((stage) =>
      generate(stage, "classic", 7).map(({ rolls }) => rolls),
    );
    expect(games).to.have.length.at.least(5000);
    expect(kindsReached(games).size).to.equal(50);
  });

  it("repeat themselves for one seed, and not for another", () => {
    const [stage] = stagesOf("classic");
    const [first, other, again] = [5, 6, 5].map((seed) => generate(stage, "classic", seed));
    expect(again).to.deep.equal(first);
    expect(other).not.to.deep.equal(first);
  });
});
