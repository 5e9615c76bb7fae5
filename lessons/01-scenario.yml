title: A scenario
task: Finish the scenario, so that it shows which ball a spare earns.
brief: |
  A scenario is one example, in a bowler's words. `When` steps roll balls, and a `Then` step says what must
  be so. Cucumber matches each line to a step that is written already.

  An example shows a rule only if a wrong rule would give another number. The one that you are given rolls a
  spare and then nothing but misses. It scores 10 whether or not the spare earns anything.

  Roll a frame after the spare, and work out the score by hand. `And the bowler rolls 1 and 2` is a step.
means: scenario
faults: [spare-earns-nothing, spare-earns-two-balls, spare-earns-wrong-ball, spare-earns-own-ball]
hints:
  - After the spare, roll two balls that differ from each other, and from the spare's own second ball.
  - After 7 and 3, roll 4 and 2. The spare is worth 10 + 4, and the next frame 4 + 2.
file: |
  Feature: Spares

    Scenario: A spare earns the next ball
      When the bowler rolls 7 and 3
      GAP
gap: |
  # Roll one more frame here, and mend the score.
  And every other ball misses
  Then the score is 10
answer: |
  And the bowler rolls 4 and 2
  And every other ball misses
  Then the score is 20
moral: Choose numbers that differ, so that each wrong rule gives a score of its own.
