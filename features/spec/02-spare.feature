Feature: A spare
  Felling all ten pins with a frame's two balls is a spare, written "/".

  Rule: A spare earns the next ball
    That ball counts twice: as the spare's bonus, and in its own frame.

    Scenario: The spare is worth 10 + 6, and the next frame 6 + 2
      When the bowler rolls 7 and 3
      And the bowler rolls 6 and 2
      And every other ball misses
      Then the score is 24

    Scenario: A spare in the middle of the game is worth 10 + 4
      Given 4 gutter frames
      When the bowler rolls 2 and 8
      And the bowler rolls 4 and 1
      And every other ball misses
      Then the score is 19
