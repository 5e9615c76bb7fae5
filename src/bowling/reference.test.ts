import { expect } from "chai";
import fc from "fast-check";
import { table } from "../../test/table";
import { finishedGames } from "../laws/arbitraries";
import { framesOf, sum } from "./frames";
import { referenceScore } from "./reference";
import { START, advance, stateAfter, whyIllegal } from "./rules";

const SEEDED = { seed: 1, numRuns: 1000 };
const prefixes = (rolls) => [...rolls, 0].map((_, length) => rolls.slice(0, length));

/** A second formulation, with no look-ahead: each ball counts once more per mark that awaits it. */
function scoreByDebts(rolls) {
  let state = START;
  let total = 0;
  for (const pins of rolls) {
    total += pins * (1 + state.owedNext);
    state = advance(state, pins);
  }
  return total;
}

/** How many legal games give each score, counted over the rules' own transitions. */
function distribution(state = START, known = new Map()) {
  if (state.over) return [1n];
  const key = JSON.stringify(state);
  if (known.has(key)) return known.get(key);
  const counts = [];
  for (let pins = -1; pins <= 11; pins++) {
    if (whyIllegal(state, pins)) continue;
    distribution(advance(state, pins), known).forEach((games, rest) => {
      const score = rest + pins * (1 + state.owedNext);
      counts[score] = (counts[score] ?? 0n) + games;
    });
  }
  known.set(key, counts);
  return counts;
}

describe("the reference score", () => {
  it("agrees with two other formulations after every ball", () => {
    const agrees = (game) =>
      prefixes(game).every(
        (rolls) =>
          referenceScore(rolls) === scoreByDebts(rolls) &&
          referenceScore(rolls) === (framesOf(rolls).at(-1)?.total ?? 0),
      );
    fc.assert(fc.property(finishedGames(), agrees), SEEDED);
  });

  it("lies between the pins felled and 300, and never falls", () => {
    fc.assert(
      fc.property(finishedGames(), (game) => {
        let before = 0;
        for (const rolls of prefixes(game)) {
          const score = referenceScore(rolls);
          expect(score).to.be.within(Math.max(before, sum(rolls)), 300);
          before = score;
        }
      }),
      SEEDED,
    );
  });

  it("is right on games that trip real solutions", () => {
    const games = table("hard-games.tsv");
    expect(games).to.have.length.above(30);
    for (const [balls, score] of games) {
      const rolls = balls.split(",").map(Number);
      expect(stateAfter(rolls).over, balls).to.equal(true);
      expect(referenceScore(rolls), balls).to.equal(Number(score));
    }
  });

  it("names the ball that breaks the rules", () => {
    expect(() => referenceScore([10, 7, 4])).to.throw(
      RangeError,
      "Ball 3 (frame 2) can't be 4: only 3 pins are standing.",
    );
  });
});

describe("the rules' transitions", () => {
  it("allow 5,726,805,883,325,784,576 games", () => {
    expect(distribution().reduce((a, b) => a + b)).to.equal(5_726_805_883_325_784_576n);
  });

  it("spread them over the scores as OEIS A060853 has it", () => {
    const published = table("score-distribution.tsv").map(([, games]) => BigInt(games));
    expect(distribution()).to.deep.equal(published);
  });
});
