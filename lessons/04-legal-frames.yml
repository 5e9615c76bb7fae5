title: A generator that builds
task: Make `openFrame` give any open frame, with no filter.
brief: |
  Small balls miss some mistakes: two of them never make 10, not even across two frames. This lesson needs
  every open frame, 9 and 0 as well as 4 and 4.

  You could draw any two balls and filter out the pairs that are not open. That wastes draws, and for a whole
  game nearly every draw is wasted. Build a legal frame instead. `chain` lets one draw depend on another:

  ```ts
  const upToIt = fc.nat(5).chain((limit) => fc.nat(limit));
  ```
means: property
bars: [filter, generators]
faults: [spare-across-frames, pin-limit-across-frames]
hints:
  - Draw the first ball from 0 to 9. Draw the second from what it left, less one pin.
  - Inside `chain`, `fc.nat(9 - first)` draws the second ball, and `.map` can put the two in a list.
file: |
  GAP

  it("scores any ten open frames as their pins", async () => {
    await fc.assert(
      fc.property(fc.array(openFrame, { minLength: 10, maxLength: 10 }), (frames) => {
        const rolls = frames.flat();
        expect(scoreOf(rolls)).to.equal(sum(rolls));
      }),
    );
  });
gap: |
  // These are legal, but neither ball is ever over 4.
  const openFrame = fc.tuple(fc.nat(4), fc.nat(4));
answer: |
  const openFrame = fc
    .nat(9)
    .chain((first) => fc.nat(9 - first).map((second) => [first, second]));
moral: Draw each ball from the pins that are left, and every game is legal by the way it is built.
