import type { Order } from "./order";
import {
  GUARDS,
  NOT_WRITTEN,
  SCORING_STEPS,
  SPEC_STEPS,
  rollCall,
  rollStub,
  type Starter,
} from "./starter";

const game = (isImmutable: boolean): string => `import type { Scorer } from "bowling-kata";

export class BowlingGame implements Scorer {
  /** Called for each ball, with the pins that it felled. */
  ${rollStub("BowlingGame", isImmutable)}

  score(): number {
    ${NOT_WRITTEN}
  }
}
`;

const test = (isImmutable: boolean): string => `import { expect } from "chai";
import { BowlingGame } from "./bowling-game";

describe("BowlingGame", () => {
  it("scores a gutter game as 0", () => {
    ${isImmutable ? "let" : "const"} game = new BowlingGame();

    for (let ball = 0; ball < 20; ball++) ${rollCall("game", "0", isImmutable)}

    expect(game.score()).to.equal(0);
  });
});
`;

export function classicStarter({ constraint, spec }: Order): Starter {
  const isImmutable = constraint === "immutable";
  return {
    files: { "bowling-game.ts": game(isImmutable), "bowling-game.test.ts": test(isImmutable) },
    scorer: "BowlingGame",
    task: `Write \`BowlingGame\` in bowling-game.ts. \`roll(pins)\` is called for each ball, and \`score()\` gives
the game's total.`,
    steps: [...SCORING_STEPS, ...SPEC_STEPS[spec]],
    guards: GUARDS,
  };
}
