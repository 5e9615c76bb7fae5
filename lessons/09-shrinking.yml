title: Shrinking
task: Mend the generator, so that the counterexample shrinks to a game that you can read.
brief: |
  When a property fails, fast-check tries simpler values, and keeps each that still fails. That is shrinking.
  What is left is the least that shows the mistake, and so it nearly names it.

  This property catches its faulty scorer already, but look at the scorecard that `watch` draws. Which of
  those balls matter? The generator draws them with `Math.random`, where fast-check can't see them. It can
  shrink only what it drew itself.

  Draw every ball with fast-check, and then read the scorecard again.
means: shrinking
bars: [generators]
faults: [zero-cancels-strike-bonus]
hints:
  - "`fc.constant(null)` has nothing simpler to try. `fc.nat(9)` has: it shrinks towards 0."
  - Lesson 4's `openFrame` drew the first ball with `fc.nat(9)`, and the second inside `chain`.
file: |
  GAP

  it("gives an opening strike the next two balls", async () => {
    await fc.assert(
      fc.property(fc.array(openFrame, { minLength: 9, maxLength: 9 }), (frames) => {
        const rolls = [10, ...frames.flat()];
        expect(scoreOf(rolls)).to.equal(sum(rolls) + rolls[1] + rolls[2]);
      }),
    );
  });
gap: |
  const upTo = (most: number) => Math.floor(Math.random() * (most + 1));
  const openFrame = fc.constant(null).map(() => {
    const first = upTo(9);
    return [first, upTo(9 - first)];
  });
answer: |
  const openFrame = fc
    .nat(9)
    .chain((first) => fc.nat(9 - first).map((second) => [first, second]));
moral: All that is left is a strike, a miss and a hit. The mistake must be about a bonus ball of 0.
