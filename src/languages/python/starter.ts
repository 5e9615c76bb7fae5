import type { LanguageStarter } from "../language";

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

export const STARTER: LanguageStarter = {
  files: { "bowling_game.py": GAME, "test_bowling_game.py": TEST },
  testCommand: (path) => [
    process.platform === "win32" ? "py" : "python3",
    "-B",
    "-m",
    "unittest",
    "discover",
    "-s",
    path,
  ],
};
