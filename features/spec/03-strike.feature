Feature: A strike
  Felling all ten pins with a frame's first ball is a strike, written "X".
  The frame ends there: it has no second ball.

  Rule: A strike earns the next two balls
    Those balls count twice: as the strike's bonus, and in their own frame.

    Scenario: The strike is worth 10 + 3 + 4, and the next frame 3 + 4
      When the bowler rolls 10
      And the bowler rolls 3 and 4
      And every other ball misses
      Then the score is 24

    Scenario: The third ball after a strike counts only once
      Given 4 gutter frames
      When the bowler rolls 10
      And the bowler rolls 2 and 5
      And the bowler rolls 1 and 3
      And every other ball misses
      Then the score is 28
