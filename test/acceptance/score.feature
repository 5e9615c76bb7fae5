Feature: Explaining a game
  `score` shows any game as a scorecard, and tries it on attempts.

  Rule: A game is explained frame by frame

    Scenario: A finished game
      When I run `score "X 8/ 7- X -9 6/ -3 X X X72"`
      Then the exit code is 0
      And the output contains:
        """
        │   X │ 8 / │ 7 - │   X │ - 9 │ 6 / │ - 3 │   X │   X │ X 7 2 │
        │  20 │  37 │  44 │  63 │  72 │  82 │  85 │ 115 │ 142 │ 161   │
        """
      And the output contains "10 + 8 + 2 = 20"
      And the output contains "Score: 161"

    Scenario: An unfinished game counts the pins and bonuses so far
      When I run `score "X X 9/"`
      Then the output contains "10 + ? = 10"
      And the output contains "Score: 59 so far"

    Scenario: Games on standard input, as JSON
      When I run `score --format json` with the input:
        """
        7 3 6 2
        X 34
        """
      Then the output contains:
        """
        {"format":1,"rolls":[7,3,6,2],"totals":[16,24],"score":24,"finished":false}
        {"format":1,"rolls":[10,3,4],"totals":[17,24],"score":24,"finished":false}
        """

  Rule: A game that can't be read gets a reason, never a guess

    Scenario: An illegal game
      When I run `score "X 8/ 75"`
      Then the exit code is 2
      And the output is empty
      And the error output contains "Frame 3 is over 10, with 12 pins"

    Scenario: An ambiguous game
      When I run `score 72-81-X`
      Then the exit code is 2
      And the error output contains "the dashes may be misses, or only separators"

  Rule: The interview form is read on request

    Scenario: With --padded
      When I run `score [10,0,8,2,7,0,10,0,0,9,6,4,0,3,10,0,10,0,10,7,2] --padded`
      Then the output contains "Score: 161"

    Scenario: Without it
      When I run `score [10,0,8,2,7,0,10,0,0,9,6,4,0,3,10,0,10,0,10,7,2]`
      Then the exit code is 2
      And the error output contains "add --padded"

  Rule: A workshop sees whom a game breaks

    Background:
      Given a copy of "katas/attempt-1" named "room/ann"
      And a file "room/bo/game.js" with:
        """
        export class Game {
          total = 0;
          roll(pins) { this.total += pins; }
          score() { return this.total; }
        }
        """

    Scenario: A game that all get right
      When I run `score "34 52" --with room`
      Then the exit code is 0
      And the output contains "2 of 2 attempts agree with the rules"

    Scenario: A game that needs a bonus
      When I run `score "7/ 62" --with room`
      Then the exit code is 1
      And the output contains "ann 24"
      And the output contains "bo 18"
      And the output contains "1 of 2 attempts agrees with the rules"
