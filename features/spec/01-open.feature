Feature: Open frames
  A game is ten frames. In each, ten pins are set up and the bowler has two
  balls to fell them. A frame that leaves pins standing is "open".

  Rule: An open frame is worth the pins it fells

    Scenario: A gutter game
      When the bowler rolls 0, 20 times over
      Then the score is 0

    Scenario: One open frame
      When the bowler rolls 3 and 4
      And every other ball misses
      Then the score is 7

    Scenario: Ten open frames
      When the bowler rolls 3 and 4, 10 times over
      Then the score is 70

  Rule: Every frame starts with ten fresh pins

    Scenario: Ten pins across two frames are nothing special
      When the bowler rolls 1 and 4
      And the bowler rolls 6 and 2
      And every other ball misses
      Then the score is 13

    Scenario: Neighbouring balls of two frames may fell more than ten
      When the bowler rolls 1 and 8
      And the bowler rolls 7 and 2
      And every other ball misses
      Then the score is 18
