Feature: Checking an attempt
  `check` judges a scorer, and its exit code says how that went.

  Rule: A right scorer passes

    Scenario Outline: The model answers
      Given a copy of "katas/<attempt>" named "mine"
      When I run `check mine --seed 1`
      Then the exit code is 0
      And the output contains "✓ mine <spec> spec"

      Examples:
        | attempt   | spec    |
        | attempt-1 | classic |
        | attempt-2 | classic |
        | attempt-3 | strict  |

  Rule: A wrong scorer is shown its earliest mistake

    Background:
      Given a file "mine/game.js" with:
        """
        export class Game {
          total = 0;
          roll(pins) { this.total += pins; }
          score() { return this.total; }
        }
        """

    Scenario: A scorer with no bonuses
      When I run `check mine --seed 1`
      Then the exit code is 1
      And the output contains "✓ open frames ✗ spare"
      And the output contains "Likely cause:"

    Scenario: The same verdict for a script
      When I run `check mine --seed 1 --format json`
      Then the exit code is 1
      And the output contains '"outcome":"failed"'

  Rule: Trouble is named

    Scenario: A scorer that does not load
      Given a file "mine/game.js" with:
        """
        export class Game { roll( }
        """
      When I run `check mine`
      Then the exit code is 1
      And the output contains "game.js:1"

    Scenario: A slip in the path
      Given a copy of "katas/attempt-1" named "mine"
      When I run `check mien`
      Then the exit code is 2
      And the error output contains "Did you mean mine?"
