Feature: Candlepin
  A frame has up to three balls. A strike is still ten pins with one ball, and
  a spare ten with two.

  Rule: An open frame has three balls

    Scenario: All three count
      When the bowler rolls 1, 2, 4, 10 times over
      Then the score is 70

  Rule: A spare or a strike ends its frame, and earns what it always does

    Scenario: A spare is worth 10 + 6, and the next frame 6 + 2 + 1
      When the bowler rolls 7 and 3
      And the bowler rolls 6, 2 and 1
      And every other ball misses
      Then the score is 25

    Scenario: A strike earns two balls, not the whole next frame
      When the bowler rolls 10
      And the bowler rolls 3, 4 and 2
      And every other ball misses
      Then the score is 26

  Rule: Ten with the third ball earns no bonus

    Scenario: The frame is worth its ten pins
      When the bowler rolls 3, 3 and 4
      And the bowler rolls 5, 1 and 1
      And every other ball misses
      Then the score is 17

  Rule: The tenth frame always has three balls

    Scenario: After a spare, the third is a fill ball
      Given 9 gutter frames
      When the bowler rolls 6, 4, 7
      Then the score is 17

    Scenario: Twelve strikes make the perfect game
      When the bowler rolls 10, 12 times over
      Then the score is 300
