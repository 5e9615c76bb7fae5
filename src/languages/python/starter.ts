import type { LanguageStarter } from "../language";
import { findPython, hasModule } from "./find-python";

const GAME = `class BowlingGame:
    def roll(self, pins: int) -> None:
        """Called for each ball, with the pins that it felled."""

    def score(self) -> int:
        raise NotImplementedError("Not written yet")
`;

const PYTEST = `from bowling_game import BowlingGame


def test_a_gutter_game_scores_0():
    game = BowlingGame()

    for _ in range(20):
        game.roll(0)

    assert game.score() == 0
`;

const UNITTEST = `import unittest

from bowling_game import BowlingGame


class BowlingGameTest(unittest.TestCase):
    def test_a_gutter_game_scores_0(self):
        game = BowlingGame()

        for _ in range(20):
            game.roll(0)

        self.assertEqual(game.score(), 0)
`;

/** With no Python yet, the starter is written all the same, and a check says what to install. */
export const STARTER: LanguageStarter = {
  id: "python",
  name: "Python",
  model: "examples/python",
  async filesFor(folder) {
    const python = await findPython(folder).catch(() => undefined);
    const hasPytest = python !== undefined && (await hasModule(python, "pytest"));
    const start = [...(python?.typed ?? ["python3"]), "-B", "-m"];
    return {
      files: { "bowling_game.py": GAME, "test_bowling_game.py": hasPytest ? PYTEST : UNITTEST },
      testCommand: (path) =>
        hasPytest ? [...start, "pytest", path] : [...start, "unittest", "discover", "-s", path],
    };
  },
};
