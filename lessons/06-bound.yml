title: A bound
task: Say what the score of any game at all must lie between.
brief: |
  From here on, `finishedGames()` makes the games: any legal one, with plenty of strikes and spares. You can
  no longer say the score outright. But you can say what it must lie between.

  Every pin counts at least once. How many times can one pin count at most?

  A bound is quick to write, and true of every game. Once yours is met, look at how many of all the known
  mistakes it catches.
means: property
faults: [score-stays-zero, only-last-ball-counts, only-ten-balls-count]
leaves: [spare-earns-own-ball, spare-earns-wrong-ball]
hints:
  - A ball counts in its own frame, and may be a bonus for each of the two frames before it.
  - chai has `expect(score).to.be.within(least, most)`, and `sum(rolls)` gives the pins.
file: |
  it("keeps any game's score within bounds", async () => {
    await fc.assert(
      fc.property(finishedGames(), (rolls) => {
        GAP
      }),
    );
  });
gap: |
  // True, but it has nothing to do with the balls.
  expect(scoreOf(rolls)).to.be.within(0, 300);
answer: |
  expect(scoreOf(rolls)).to.be.within(sum(rolls), 3 * sum(rolls));
moral: Your games show nearly every mistake, and a bound lets most of them through. It is only a start.
