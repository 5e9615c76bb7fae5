import { NOT_WRITTEN, SCORING_STEPS, type Starter } from "./starter";

const FUNCTION = `/**
 * The total of a finished game.
 * @param rolls 20 or 21 numbers, with a 0 after each strike of frames 1 to 9
 */
export function bowlingScore(rolls: readonly number[]): number {
  ${NOT_WRITTEN}
}
`;

const ADAPTER = `import type { Scorer } from "bowling-kata";
import { bowlingScore } from "./bowling-score";

const TENTH = 18;

/** Gives bowlingScore the roll and score by which it is checked. */
export class ScoreAdapter implements Scorer {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    const { length } = this.rolls;
    this.rolls.push(pins);
    if (pins === 10 && length % 2 === 0 && length < TENTH) this.rolls.push(0);
  }

  /** Balls not yet rolled are passed as misses, so that the list is always a finished game. */
  score(): number {
    const [first = 0, second = 0] = this.rolls.slice(TENTH);
    const length = Math.max(this.rolls.length, first + second >= 10 ? 21 : 20);
    return bowlingScore(Array.from({ length }, (_, index) => this.rolls[index] ?? 0));
  }
}
`;

const TEST = `import { expect } from "chai";
import { bowlingScore } from "./bowling-score";

describe("bowlingScore", () => {
  it("scores a gutter game as 0", () => {
    const rolls = Array<number>(20).fill(0);

    const score = bowlingScore(rolls);

    expect(score).to.equal(0);
  });
});
`;

export const INTERVIEW: Starter = {
  files: { "bowling-score.ts": FUNCTION, "bowling-score.test.ts": TEST, "adapter.ts": ADAPTER },
  scorer: "ScoreAdapter",
  task: `Write \`bowlingScore(rolls)\` in bowling-score.ts. It takes a finished game as 20 or 21 numbers, and
gives its total. Frames 1 to 9 are two numbers each, so a strike there is written \`10, 0\`; that 0 is
padding, not a ball. The tenth is written ball by ball: \`3, 4\` or \`7, 3, 5\` or \`10, 10, 10\`.

\`bowlingScore\` itself must throw an Error for each of five invalid inputs:

- fewer than 20 numbers
- more than 21 numbers
- a negative number
- a frame over 10 pins
- anything but 0 after a strike, in frames 1 to 9

adapter.ts is written already: it gives your function the \`roll\` and \`score\` by which it is checked.`,
  steps: [
    "A gutter game scores 0. This test is written, and red.",
    ...SCORING_STEPS,
    "The five invalid inputs, a test for each.",
  ],
};
