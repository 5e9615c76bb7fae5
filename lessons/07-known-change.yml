title: A known change
task: Say how much more a game scores if it opens with a strike, and not with a gutter frame.
brief: |
  You may not know a game's score, and yet know exactly how it must change when the game does. Score two games
  that differ in one place, and assert the difference. That needs no second scorer.

  Here `rest` is the last nine frames of any game. One game puts two misses before them, and the other a
  strike. Those nine frames score the same in both.
means: two-games
faults:
  - strike-earns-one-ball
  - strike-earns-three-balls
  - strike-before-spare-earns-one
  - bonus-from-next-frame-only
  - double-is-always-thirty
  - zero-cancels-strike-bonus
hints:
  - The whole difference is the first frame's own points.
  - A strike is worth 10 and the next two balls, which are `rest[0]` and `rest[1]`.
file: |
  const lastNineFrames = finishedGames().map((rolls) => rolls.slice(rolls[0] === 10 ? 1 : 2));

  it("gives an opening strike its due, whatever follows", async () => {
    await fc.assert(
      fc.property(lastNineFrames, (rest) => {
        const gain = scoreOf([10, ...rest]) - scoreOf([0, 0, ...rest]);
        GAP
      }),
    );
  });
gap: |
  // True, but you can say it exactly.
  expect(gain).to.be.at.least(10);
answer: |
  expect(gain).to.equal(10 + rest[0] + rest[1]);
moral: Those are the six mistakes of lesson 2, and this time you chose no numbers.
