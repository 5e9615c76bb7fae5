import { SCORING_STEPS, type Starter } from "./starter";

const GAME = `class BowlingGame:
    def roll(self, pins: int) -> None:
        """Called for each ball, with the pins that it felled."""

    def score(self) -> int:
        raise NotImplementedError("Not written yet")
`;

const TEST = `import unittest

from bowling_game import BowlingGame


class BowlingGameTest(unittest.TestCase):
    def test_a_gutter_game_scores_0(self):
        game = BowlingGame()

        for _ in range(20):
            game.roll(0)

        self.assertEqual(game.score(), 0)
`;

/** The words of the command that runs the tests of the Python attempt at a path. */
export const pythonTestCommand = (path: string): string[] => [
  process.platform === "win32" ? "py" : "python3",
  ...["-B", "-m", "unittest", "discover", "-s", path],
];

export const PYTHON: Starter = {
  files: { "bowling_game.py": GAME, "test_bowling_game.py": TEST },
  scorer: "BowlingGame",
  task: `Write \`BowlingGame\` in bowling_game.py. \`roll(pins)\` is called for each ball, and \`score()\` gives
the game's total. Run your own tests in this folder with \`${pythonTestCommand(".").join(" ")}\`.`,
  steps: ["A gutter game scores 0. This test is written, and red.", ...SCORING_STEPS],
};
