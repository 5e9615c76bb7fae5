Feature: Illegal balls
  In the strict and exercism specs, a ball that could not be rolled on a real
  lane is refused there and then. The wording of the refusal is free.

  Rule: A ball fells from 0 to 10 pins

    Scenario: Fewer than none
      Then a ball of -1 is refused

    Scenario: More than all
      Then a ball of 11 is refused

  Rule: A ball can't fell more pins than are standing

    Scenario: Three pins are left
      When the bowler rolls 7
      Then a ball of 4 is refused

    Scenario: Three pins are left in the tenth
      Given 9 gutter frames
      When the bowler rolls 7
      Then a ball of 4 is refused

    Scenario: The first fill ball left four
      Given 9 gutter frames
      When the bowler rolls 10 and 6
      Then a ball of 5 is refused

  Rule: No ball follows the end of the game

    Scenario: After an open tenth
      When the bowler rolls 3 and 4, 10 times over
      Then a ball of 0 is refused

    Scenario: After the fill balls
      Given 9 gutter frames
      When the bowler rolls 10, 3 and 4
      Then a ball of 2 is refused

  Rule: A ball fells a whole number of pins
    In the strict spec.

    Scenario: Half a pin
      Then a ball of 2.5 is refused

    Scenario: Not a number
      Then a ball of NaN is refused

  Rule: The game goes on as if a refused ball had never been rolled
    In the strict spec.

    Scenario: A slip of the finger
      When the bowler rolls 7
      Then after a refused ball of 8 the game goes on as before
