Feature: Practising
  `new` starts an attempt, each check goes into its journal, and `history` reads the journals.

  Background:
    When I run `new`

  Rule: A new attempt is red, and is the one that commands take

    Scenario: The first check
      When I run `check`
      Then the exit code is 1
      And the error output contains "attempt-1, the attempt last made by new"
      And the output contains "✗ open frames"

    Scenario: A name that is taken
      When I run `new attempt-1`
      Then the exit code is 2
      And the error output contains "is there already"

  Rule: History shows the way to green

    Scenario: Red with a hint, then green
      When I run `check --hint`
      And a copy of "katas/attempt-1/bowling-game.ts" named "katas/attempt-1/bowling-game.ts"
      And I run `check`
      And I run `history katas/attempt-1`
      Then the output contains "hint shown for open frames"
      And the output contains "after 2 runs and 1 hint"
