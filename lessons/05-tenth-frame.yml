title: The tenth frame
task: Make `tenth` give every kind of tenth frame that has fill balls.
brief: |
  A mark in the tenth earns fill balls, which count once. So after nine open frames, the score is still just
  the pins, whatever the tenth holds. The assertion stays as it is, and the generator does the work.

  A tenth frame with fill balls has one of three shapes:

  - a spare, and one ball at a fresh rack
  - two strikes, and one ball at a fresh rack
  - a strike, and two balls that share a rack

  Build each by itself. `fc.oneof(a, b, c)` then draws from any of them.
means: property
bars: [filter, generators]
faults:
  - spare-fill-ball-ignored
  - pins-not-reset-for-fill-ball
  - fill-balls-as-eleventh-frame
  - one-fill-ball-after-strike
  - fill-balls-share-one-rack
hints:
  - A spare is `[first, 10 - first, fill]`, with `first` up to 9 and `fill` up to 10.
  - After a strike and a ball of up to 9, the last is drawn from `fc.nat(10 - second)`. That takes `chain`.
file: |
  const openFrame = fc.nat(9).chain((first) => fc.nat(9 - first).map((second) => [first, second]));
  const nineOpenFrames = fc.array(openFrame, { minLength: 9, maxLength: 9 });

  GAP

  it("counts fill balls once", async () => {
    await fc.assert(
      fc.property(nineOpenFrames, tenth, (frames, last) => {
        const rolls = [...frames.flat(), ...last];
        expect(scoreOf(rolls)).to.equal(sum(rolls));
      }),
    );
  });
gap: |
  // Only spares, and their fill ball always misses.
  const tenth = fc.nat(9).map((first) => [first, 10 - first, 0]);
answer: |
  const tenth = fc.oneof(
    fc.tuple(fc.nat(9), fc.nat(10)).map(([a, fill]) => [a, 10 - a, fill]),
    fc.nat(10).map((fill) => [10, 10, fill]),
    fc.nat(9).chain((a) => fc.nat(10 - a).map((b) => [10, a, b])),
  );
moral: Give each shape a generator of its own. Left to chance, the rare ones would hardly come up.
