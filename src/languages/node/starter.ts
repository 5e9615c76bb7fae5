import type { LanguageStarter } from "../language";

const GAME = `export class BowlingGame {
  /** Called for each ball, with the pins that it felled. */
  roll(pins) {}

  score() {
    throw new Error("Not written yet");
  }
}
`;

const TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { BowlingGame } from "./bowling-game.mjs";

test("a gutter game scores 0", () => {
  const game = new BowlingGame();

  for (let ball = 0; ball < 20; ball++) game.roll(0);

  assert.equal(game.score(), 0);
});
`;

/** With .mjs and Node's own runner, it works whatever project lies around it, or none. */
export const JAVASCRIPT_STARTER: LanguageStarter = {
  id: "javascript",
  name: "JavaScript",
  filesFor: async () => ({
    files: { "bowling-game.mjs": GAME, "bowling-game.test.mjs": TEST },
    testCommand: (path) => ["node", "--test", `${path}/bowling-game.test.mjs`],
  }),
};
