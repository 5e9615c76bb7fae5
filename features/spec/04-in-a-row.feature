Feature: Marks in a row
  Spares and strikes are "marks". A bonus is always a number of balls,
  whichever frames those balls are in.

  Rule: A strike's bonus may span two frames

    Scenario: A double is worth 10 + 10 + 3, then 10 + 3 + 4
      When the bowler rolls 10, 10
      And the bowler rolls 3 and 4
      And every other ball misses
      Then the score is 47

    Scenario: The first of three strikes is worth 30, the most that a frame can be
      When the bowler rolls 10, 10, 10
      And the bowler rolls 5 and 3
      And every other ball misses
      Then the score is 81

  Rule: A spare before a mark still earns just one ball

    Scenario: Before a strike, a spare is worth 10 + 10
      When the bowler rolls 6 and 4
      And the bowler rolls 10
      And the bowler rolls 3 and 2
      And every other ball misses
      Then the score is 40

    Scenario: Before a spare of 3 and 7, a spare is worth 10 + 3
      When the bowler rolls 6 and 4
      And the bowler rolls 3 and 7
      And the bowler rolls 2 and 1
      And every other ball misses
      Then the score is 28

  Rule: A strike before a spare earns the spare's two balls

    Scenario: The strike is worth 10 + 6 + 4
      When the bowler rolls 10
      And the bowler rolls 6 and 4
      And the bowler rolls 3 and 2
      And every other ball misses
      Then the score is 38
