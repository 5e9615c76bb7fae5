Feature: Any game
  There are no more rules.

  Rule: A game is the sum of its ten frames

    Scenario: Two marks apart are worth 10 + 3 and 10 + 2 + 5
      When the bowler rolls 6 and 4
      And the bowler rolls 3 and 1
      And the bowler rolls 10
      And the bowler rolls 2 and 5
      And every other ball misses
      Then the score is 41

    Scenario: A league night, X 8/ 7- X -9 6/ -3 X X X72
      The frames are worth 20, 17, 7, 19, 9, 10, 3, 30, 27 and 19.

      When the bowler rolls 10, 8, 2, 7, 0, 10, 0, 9, 6, 4, 0, 3, 10, 10, 10, 7, 2
      Then the score is 161
