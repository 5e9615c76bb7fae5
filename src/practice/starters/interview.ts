import { adapterFor } from "./adapter";
import type { Order } from "./order";
import { NOT_WRITTEN, type Starter } from "./starter";

const FUNCTION = `/**
 * The total of a finished game.
 * @param rolls 20 or 21 numbers, with a 0 after each strike of frames 1 to 9
 */
export function bowlingScore(rolls: readonly number[]): number {
  ${NOT_WRITTEN}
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

export const interviewStarter = ({ spec }: Order): Starter => ({
  files: {
    "bowling-score.ts": FUNCTION,
    "bowling-score.test.ts": TEST,
    "adapter.ts": adapterFor(spec),
  },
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

adapter.ts is written already: it gives your function the \`roll\` and \`score\` by which it is checked,
and does whatever the spec asks beyond scoring. Leave it as it is.`,
  steps: [
    "A gutter game scores 0. This test is written, and red.",
    "Open frames: `Array(20).fill(1)` scores 20.",
    "One spare: `[7, 3, 4, 0, ...Array(16).fill(0)]` scores 18.",
    "One strike, with its padding: `[10, 0, 3, 4, ...Array(16).fill(0)]` scores 24.",
    "The five invalid inputs, a test for each.",
  ],
  guards: [
    "Marks in a row: `[10, 0, 10, 0, 3, 4, ...Array(14).fill(0)]` scores 47.",
    "The tenth frame: `[...Array(9).fill([10, 0]).flat(), 10, 10, 10]` scores 300.",
  ],
});
