Feature: Unfinished games
  The specs differ on what the score is before the game is over.

  Rule: Settled frames have a score already
    In the classic and strict specs: after a whole frame with no bonus owed.

    Scenario: One open frame
      When the bowler rolls 3 and 4
      Then the score is 7

    Scenario: A spare and its bonus
      When the bowler rolls 7, 3, 6, 2
      Then the score is 24

    Scenario: A strike and its bonus
      When the bowler rolls 10, 3, 5
      Then the score is 26

  Rule: After any ball, the score is the pins and bonuses so far
    In the strict spec. A ball that has not been rolled yet adds nothing.

    Scenario: Before the first ball
      Given a new game
      Then the score is 0

    Scenario: Half a frame
      When the bowler rolls 3, 4, 5
      Then the score is 12

    Scenario: X X 9/ is 29 + 20 + 10 so far
      When the bowler rolls 10, 10, 9, 1
      Then the score is 59

  Rule: There is no score until the game is over
    In the exercism spec, where asking too soon is refused.

    Scenario: No ball has been rolled
      Given a new game
      Then there is no score yet

    Scenario: One frame is still to come
      When the bowler rolls 3 and 4, 9 times over
      Then there is no score yet

    Scenario: A fill ball is still to come
      Given 9 gutter frames
      When the bowler rolls 10 and 4
      Then there is no score yet
