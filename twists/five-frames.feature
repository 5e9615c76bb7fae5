Feature: Five frames
  A short game. The fifth frame is played as a tenth is, and all else is as usual.

  Rule: A game is over after five frames

    Scenario: Five open frames
      When the bowler rolls 3, 4, 5 times over
      Then the score is 35

  Rule: Spares and strikes earn what they always do

    Scenario: A spare is worth 10 + 6, and the next frame 6 + 2
      When the bowler rolls 7, 3, 6, 2
      And every other ball misses
      Then the score is 24

    Scenario: A strike in the fourth earns both balls of the fifth
      Given 3 gutter frames
      When the bowler rolls 10, 3, 4
      Then the score is 24

  Rule: A mark in the fifth frame gets fill balls, which count once

    Scenario: A spare gets one
      Given 4 gutter frames
      When the bowler rolls 6, 4, 3
      Then the score is 13

    Scenario: The fourth frame's bonus comes from the fifth's first balls
      Given 3 gutter frames
      When the bowler rolls 10, then 6, 4, 5
      Then the score is 35

    Scenario: Seven strikes make the perfect game
      When the bowler rolls 10, 7 times over
      Then the score is 150
