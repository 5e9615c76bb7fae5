import { slipOf, sourceWith } from "../drills/drills";
import { SUPPLIED_TESTS } from "../drills/supplied-tests";
import type { Starter } from "./starter";

const TEST = `import { expect } from "chai";
import { BowlingGame } from "./bowling-game";

const misses = (count: number): number[] => Array(count).fill(0);

function scoreOf(...rolls: number[]): number {
  const game = new BowlingGame();
  for (const pins of rolls) game.roll(pins);
  return game.score();
}

describe("BowlingGame", () => {
${SUPPLIED_TESTS.map(
  ({ title, opening, misses, score }) => `  it("${title}", () => {
    expect(scoreOf(${[...opening, `...misses(${misses})`].join(", ")})).to.equal(${score});
  });
`,
).join("\n")}});
`;

/** Only the scorer depends on the seed, so nothing else can give its slip away. */
export const drillStarter = (seed: number): Starter => ({
  files: { "bowling-game.ts": sourceWith(slipOf(seed)), "bowling-game.test.ts": TEST },
  scorer: "BowlingGame",
  task: `\`BowlingGame\` in bowling-game.ts has come to you for review. Its tests pass, but it has one slip,
and one small change mends it.`,
  steps: [
    "Read the scorer, and run nothing. Which games do its tests never play?",
    "Add the test that you expect to fail, with the score that the rules give. See it fail.",
    "Mend the scorer with the smallest change that you can find.",
  ],
});
