import { NOT_WRITTEN, SCORING_STEPS, type Starter } from "./starter";

const GAME = `import type { Scorer } from "bowling-kata";

export class BowlingGame implements Scorer {
  /** Called for each ball, with the pins that it felled. */
  roll(pins: number): void {}

  score(): number {
    ${NOT_WRITTEN}
  }
}
`;

const TEST = `import { expect } from "chai";
import { BowlingGame } from "./bowling-game";

describe("BowlingGame", () => {
  it("scores a gutter game as 0", () => {
    const game = new BowlingGame();

    for (let ball = 0; ball < 20; ball++) game.roll(0);

    expect(game.score()).to.equal(0);
  });
});
`;

export const CLASSIC: Starter = {
  files: { "bowling-game.ts": GAME, "bowling-game.test.ts": TEST },
  scorer: "BowlingGame",
  task: `Write \`BowlingGame\` in bowling-game.ts. \`roll(pins)\` is called for each ball, and \`score()\` gives
the game's total.`,
  steps: ["A gutter game scores 0. This test is written, and red.", ...SCORING_STEPS],
};
