// What someone would write to get a check's work done with the same tools, and no harness.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { referenceScore } from "../src/bowling/reference";
import { finishedGames } from "../src/laws/arbitraries";
import { makeAttempt } from "./workload";

/** As many as a check of attempt-1 runs. */
export const SCENARIOS = 38;

const PLAY = `import { expect } from "chai";
import { BowlingGame } from "./bowling-game";
function scoreOf(rolls: number[]) {
  const game = new BowlingGame();
  for (const pins of rolls) game.roll(pins);
  return game.score();
}`;

const PROPERTY = `import fc from "fast-check";
${PLAY}
const frame = fc.oneof(
  fc.constant([10]),
  fc.nat(9).chain((first) => fc.nat(10 - first).map((second) => [first, second])),
);
it("scores any game", () => {
  const property = fc.property(fc.array(frame, { minLength: 12, maxLength: 12 }), (frames) => {
    const from = (index: number) => frames.slice(index).flat();
    const counted = frames
      .slice(0, 10)
      .map((_, index) => from(index).slice(0, from(index)[0] + from(index)[1] >= 10 ? 3 : 2));
    const rolls = [...frames.slice(0, 9).flat(), ...counted[9]];
    expect(scoreOf(rolls)).to.equal(counted.flat().reduce((a, b) => a + b));
  });
  fc.assert(property, { numRuns: 5000 });
});`;

const STEPS = `import { Then, When } from "@cucumber/cucumber";
${PLAY}
When("the bowler rolls {string}", function (balls: string) {
  this.rolls = balls.split(",").map(Number);
});
Then("the score is {int}", function (score: number) {
  expect(scoreOf(this.rolls)).to.equal(score);
});`;

export function makeByHand(): string {
  const folder = makeAttempt("by-hand", "own");
  const scenarios = fc.sample(finishedGames(), { seed: 1, numRuns: SCENARIOS }).map(
    (rolls, index) => `Scenario: Game ${index}
When the bowler rolls "${rolls}"
Then the score is ${referenceScore(rolls)}`,
  );
  mkdirSync(join(folder, "features"));
  writeFileSync(join(folder, "features", "a.feature"), ["Feature: Games", ...scenarios].join("\n"));
  writeFileSync(join(folder, "property.test.ts"), PROPERTY);
  writeFileSync(join(folder, "steps.ts"), STEPS);
  return folder;
}
