title: A simple model
task: Finish `model`, so that it scores any finished game.
brief: |
  The strongest property compares the code with a model: a second way to the answer, simple enough to trust.
  A model may be slow, and may assume a finished, legal game. It should work otherwise than the code, or both
  may have the same mistake.

  This one scores the first frame, and then calls itself on the rest. It knows only open frames so far, so the
  property fails even on a right scorer. Read the game that it fails on.
means: property
faults:
  - spare-before-strike-earns-two
  - later-marks-earn-nothing
  - ninth-earns-nothing
  - no-ten-frame-limit
  - gutter-spare-earns-two
hints:
  - A strike and a spare are each worth three balls, counted from the frame's first.
  - After a strike the next frame starts one ball on. After any other frame it starts two balls on.
file: |
  function model(rolls: number[], framesLeft = 10): number {
    if (framesLeft === 0) return 0;
    const [first, second, third] = rolls;
    GAP
  }

  it("agrees with the model on any game", async () => {
    await fc.assert(
      fc.property(finishedGames(), (rolls) => {
        expect(scoreOf(rolls)).to.equal(model(rolls));
      }),
    );
  });
gap: |
  // Right for an open frame. What of a spare, and a strike?
  return first + second + model(rolls.slice(2), framesLeft - 1);
answer: |
  const isMark = first === 10 || first + second === 10;
  const rest = rolls.slice(first === 10 ? 1 : 2);
  return first + second + (isMark ? third : 0) + model(rest, framesLeft - 1);
moral: A model catches every mistake of arithmetic that your games show. Keep it simpler than the code.
