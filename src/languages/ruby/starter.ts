import { join } from "node:path";
import type { LanguageStarter } from "../language";

const GAME = `class BowlingGame
  # Called for each ball, with the pins that it felled.
  def roll(pins)
  end

  def score
    raise NotImplementedError, "Not written yet"
  end
end
`;

const TEST = `require "minitest/autorun"
require_relative "bowling_game"

class BowlingGameTest < Minitest::Test
  def test_a_gutter_game_scores_0
    game = BowlingGame.new

    20.times { game.roll(0) }

    assert_equal 0, game.score
  end
end
`;

export const STARTER: LanguageStarter = {
  id: "ruby",
  name: "Ruby",
  filesFor: async () => ({
    files: { "bowling_game.rb": GAME, "bowling_game_test.rb": TEST },
    testCommand: (path) => ["ruby", join(path, "bowling_game_test.rb")],
  }),
};
