title: An outline with a table
task: Add rows to the table, until its numbers tell every faulty scorer from a right one.
brief: |
  An outline is one scenario with blanks, and it runs once for each row of its table. A row is cheap, so it is
  tempting to add many. Add one only for a mistake that the others let through.

  Each row opens with a strike, which earns the next two balls. Those may be one open frame, a spare, or
  another strike and the ball after it. Look at a scorer that is still at large, and ask which of these it
  gets wrong.
means: outline
faults:
  - strike-earns-one-ball
  - strike-earns-three-balls
  - strike-before-spare-earns-one
  - bonus-from-next-frame-only
  - double-is-always-thirty
  - zero-cancels-strike-bonus
hints:
  - "Four rows will do: an open frame and a further hit, a spare, a second strike, and a bonus ball of 0."
  - A third bonus ball shows only if it fells pins. 10, 3, 4, 2 scores 17 + 7 + 2.
file: |
  Feature: Strikes

    Scenario Outline: A strike, and then <balls>
      When the bowler rolls 10
      And the bowler rolls <balls>
      And every other ball misses
      Then the score is <score>

      Examples:
        GAP
gap: |
  | balls | score |
  | 3, 0  | 16    |
answer: |
  | balls    | score |
  | 3, 0     | 16    |
  | 3, 4, 2  | 26    |
  | 7, 3, 4  | 38    |
  | 10, 4, 2 | 46    |
moral: Each row is there for a mistake that no other row shows.
