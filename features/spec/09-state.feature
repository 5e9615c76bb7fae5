Feature: State
  A score depends on the balls of its own game, and on nothing else. Here a
  scorer is compared with its own undisturbed answer, be that right or wrong.

  Background:
    When the bowler rolls 7, 3, 6, 2
    And every other ball misses

  Rule: Asking for the score does not change the game

    Scenario: Asking twice
      Then asking for the score twice gives one answer

    Scenario: Asking along the way
      Then asking after every ball leaves the final score alone

  Rule: Games do not affect each other

    Scenario: One game after another
      Given another game that starts 10, 4, 5
      Then playing the other game first leaves the score alone

    Scenario: Two lanes at once
      Given another game that starts 10, 4, 5
      Then playing the other game at the same time leaves the score alone
