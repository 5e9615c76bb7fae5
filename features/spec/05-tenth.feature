Feature: The tenth frame
  No frame follows the tenth, so a mark there gets its bonus balls at once.
  These "fill balls" count only as that bonus, and earn nothing themselves.
  The pins are set up again whenever all ten are down.

  Rule: A spare in the tenth earns one fill ball

    Scenario: The tenth is worth 10 + 5
      Given 9 gutter frames
      When the bowler rolls 3 and 7
      And the bowler rolls 5
      Then the score is 15

    Scenario: A fill ball of 10 earns no more balls
      Given 9 gutter frames
      When the bowler rolls 3 and 7
      And the bowler rolls 10
      Then the score is 20

  Rule: A strike in the tenth earns two fill balls

    Scenario: The tenth is worth 10 + 3 + 4
      Given 9 gutter frames
      When the bowler rolls 10
      And the bowler rolls 3 and 4
      Then the score is 17

    Scenario: After a fill ball of 10, the last ball has ten fresh pins
      Given 9 gutter frames
      When the bowler rolls 10
      And the bowler rolls 10 and 6
      Then the score is 26

  Rule: The ninth frame takes its bonus from the tenth's first balls

    Scenario: A spare in the ninth is worth 10 + 3
      Given 8 gutter frames
      When the bowler rolls 6 and 4
      And the bowler rolls 3 and 2
      Then the score is 18

    Scenario: A strike in the ninth is worth 10 + 3 + 2
      Given 8 gutter frames
      When the bowler rolls 10
      And the bowler rolls 3 and 2
      Then the score is 20

    Scenario: A strike in the ninth earns two of the tenth's three balls
      Given 8 gutter frames
      When the bowler rolls 10
      And the bowler rolls 6, 4 and 3
      Then the score is 33

    Scenario: Before a strike in the tenth, it earns the first fill ball
      Given 8 gutter frames
      When the bowler rolls 10
      And the bowler rolls 10, 2 and 5
      Then the score is 39

  Rule: Twelve strikes make a perfect game of 300

    Scenario: Ten frames of 30
      When the bowler rolls 10, 12 times over
      Then the score is 300
