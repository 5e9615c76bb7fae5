Feature: Zeros
  A ball that fells no pins, written "-", is a ball like any other.

  Rule: 0 then 10 is a spare, not a strike

    Scenario: It is worth 10 + 3
      When the bowler rolls 0 and 10
      And the bowler rolls 3 and 4
      And every other ball misses
      Then the score is 20

    Scenario: A spare before it earns the 0, not the 10
      When the bowler rolls 6 and 4
      And the bowler rolls 0 and 10
      And the bowler rolls 3 and 2
      And every other ball misses
      Then the score is 28

  Rule: 10 then 0 is a strike, not a spare
    The 0 starts the next frame.

    Scenario: The strike is worth 10 + 0 + 4
      When the bowler rolls 10
      And the bowler rolls 0 and 4
      And the bowler rolls 6 and 1
      And every other ball misses
      Then the score is 25

  Rule: A miss uses up a bonus ball

    Scenario: The spare is worth 10 + 0
      When the bowler rolls 6 and 4
      And the bowler rolls 0 and 3
      And every other ball misses
      Then the score is 13

    Scenario: The strike is worth 10 + 4 + 0
      When the bowler rolls 10
      And the bowler rolls 4 and 0
      And the bowler rolls 2 and 1
      And every other ball misses
      Then the score is 21

    Scenario: A fill ball may miss too
      Given 9 gutter frames
      When the bowler rolls 10
      And the bowler rolls 0 and 3
      Then the score is 13
