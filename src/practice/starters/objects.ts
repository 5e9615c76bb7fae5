import type { Order } from "./order";
import { GUARDS, NOT_WRITTEN, SPEC_STEPS, rollCall, rollStub, type Starter } from "./starter";

const frame = (isImmutable: boolean): string => `/** One turn at the pins. */
export class Frame {
  ${rollStub("Frame", isImmutable)}

  /** Whether it takes no more balls. */
  get isComplete(): boolean {
    ${NOT_WRITTEN}
  }
}
`;

const player = (isImmutable: boolean): string => `import type { Scorer } from "bowling-kata";

/** One bowler's line on the score sheet. It is checked as \`new Player()\`, with no name. */
export class Player implements Scorer {
  constructor(readonly name: string = "Player") {}

  ${rollStub("Player", isImmutable)}

  score(): number {
    ${NOT_WRITTEN}
  }
}
`;

const GAME = `export interface Result {
  name: string;
  /** Each of the ten frames' own points, bonus included: not running totals. */
  frameScores: number[];
  total: number;
}

/** A match between players. */
export class Game {
  /** @param random gives a number from 0 up to, but not including, 1 */
  constructor(names: string[], random: () => number = Math.random) {}

  /** Bowls the whole match, and gives a result for each player, in order. */
  play(): Result[] {
    ${NOT_WRITTEN}
  }
}
`;

const test = (isImmutable: boolean): string => `import { expect } from "chai";
import { Frame } from "./frame";

describe("Frame", () => {
  it("is complete after two balls", () => {
    ${isImmutable ? "let" : "const"} frame = new Frame();

    ${rollCall("frame", "3", isImmutable)}
    ${rollCall("frame", "4", isImmutable)}

    expect(frame.isComplete).to.equal(true);
  });
});
`;

export function objectsStarter({ constraint, spec }: Order): Starter {
  const isImmutable = constraint === "immutable";
  return {
    files: {
      "frame.ts": frame(isImmutable),
      "frame.test.ts": test(isImmutable),
      "player.ts": player(isImmutable),
      "game.ts": GAME,
    },
    export: "Player",
    scorer: "Player",
    task: `Model a match as three kinds of object.

- A \`Frame\` knows its balls, the pins standing and when it is complete. Its design is yours.
- A \`Player\` holds ten frames. \`roll(pins)\` is called for each ball, and \`score()\` gives the total.
- \`new Game(names, random).play()\` bowls a whole match, and returns \`{ name, frameScores, total }\`
  for each player: ten frames' own points, and their sum. Every ball is drawn from \`random\`, so that
  the same source of chance gives the same match.`,
    steps: [
      "Frame: complete after two balls. This test is written, and red.",
      "Frame: not complete after one ball, unless it is a strike.",
      "Player: hands each ball to the current frame. Twenty 1s score 20.",
      "Player: a spare. 7, 3, 4 and then misses score 18.",
      "Player: a strike. 10, 3, 4 and then misses score 24.",
      ...SPEC_STEPS[spec],
      "Game: with a `random` that always gives 0, each player gets ten frame scores and their total.",
    ],
    guards: [...GUARDS, "Game: each ball fells from none to all of the pins standing."],
  };
}
