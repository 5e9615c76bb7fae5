Feature: No-tap
  Nine pins with the first ball at a full rack is a strike, written "N". The
  scorer is told of the 9 pins that really fell.

  Rule: An open frame is worth its pins, even with a 9 as its second ball

    Scenario: A miss and a 9 is an open frame
      When the bowler rolls 0 and 9
      And the bowler rolls 3 and 4
      And every other ball misses
      Then the score is 16

  Rule: Spares and strikes earn what they always do

    Scenario: A spare that ends with a 9 is worth 10 + 3
      When the bowler rolls 1 and 9
      And the bowler rolls 3 and 4
      And every other ball misses
      Then the score is 20

    Scenario: A strike is worth 10 + 3 + 4
      When the bowler rolls 10, 3, 4
      And every other ball misses
      Then the score is 24

  Rule: A 9 at a full rack is a strike, and counts as 10

    Scenario: It ends its frame, and earns the next two balls
      When the bowler rolls 9, 3, 4
      And every other ball misses
      Then the score is 24

    Scenario: It counts as 10 in a spare's bonus too
      When the bowler rolls 8, 2, then 9, then 3, 4
      And every other ball misses
      Then the score is 44

  Rule: Fill balls count once, and a 9 at a full rack counts as 10

    Scenario: After a spare, the fill ball meets a full rack
      Given 9 gutter frames
      When the bowler rolls 1, 9, 9
      Then the score is 20

    Scenario: After a strike and a miss, the last ball is the rack's second
      Given 9 gutter frames
      When the bowler rolls 9, 0, 9
      Then the score is 19

    Scenario: Twelve 9s make the perfect game
      When the bowler rolls 9, 12 times over
      Then the score is 300
