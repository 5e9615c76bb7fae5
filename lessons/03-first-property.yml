title: A first property
task: Say what any twenty small balls must score.
brief: |
  A property says what holds for every game of some kind, and fast-check tries it on a hundred of them. It has
  a generator, which makes the games, and an assertion about each.

  The hard part is to know the right answer for a game that you have never seen. So begin with games whose
  answer can be said outright. `fc.nat(4)` makes a whole number from 0 to 4. Two such balls can't make a
  spare, and one can't make a strike.

  `scoreOf(rolls)` plays a game on the scorer, and `sum(rolls)` adds up its pins. The property that you are
  given asserts nothing, and so it passes.
means: property
faults: [only-last-ball-counts, only-ten-balls-count, first-frame-left-out, tenth-frame-left-out]
hints:
  - With no spare and no strike, no ball counts twice.
  - "Expect the score to equal the pins, with `expect(…).to.equal(…)`."
file: |
  const smallBalls = fc.array(fc.nat(4), { minLength: 20, maxLength: 20 });

  it("scores any twenty small balls", async () => {
    await fc.assert(
      fc.property(smallBalls, (rolls) => {
        GAP
      }),
    );
  });
gap: |
  // What must this be?
  scoreOf(rolls);
answer: |
  expect(scoreOf(rolls)).to.equal(sum(rolls));
moral: Narrow the games until the answer is plain. One line then stands for millions of examples.
