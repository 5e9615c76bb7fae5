title: Calls in any order
task: Add a command that asks for the score in mid-game.
brief: |
  Every property so far rolled a whole game, and then asked once. Some mistakes show only when calls come in
  another order: when the score is asked twice, or before the end.

  A command is one call. Its `check` says whether the call may be made now, and its `run` makes it, on the
  real game and on a model of it. `fc.commands` strings them together in any order.

  The model here only counts balls and pins, so the balls are small. Rolling is written. Write asking. The
  spec gives a score only after a whole frame: here, after 2, 4, 6 or more balls.
means: commands
faults: [score-adds-to-field, score-uses-up-balls, first-answer-kept, nan-mid-game]
hints:
  - Asking has no value to draw, so it is `fc.constant({ check, run, toString })`. Add it to the list.
  - Its `check` is `model.balls > 0 && model.balls % 2 === 0`, and its `run` expects `game.score()` to equal `model.pins`.
file: |
  type Model = { balls: number; pins: number };
  type Command = fc.Command<Model, BowlingGame>;

  const roll = fc.nat(4).map((pins): Command => ({
    check: (model) => model.balls < 20,
    run(model, game) {
      game.roll(pins);
      model.balls += 1;
      model.pins += pins;
    },
    toString: () => `roll(${pins})`,
  }));

  GAP

  it("gives the pins so far, whenever it is asked", async () => {
    await fc.assert(
      fc.property(fc.commands(calls, { size: "+1" }), (commands) => {
        fc.modelRun(() => ({ model: { balls: 0, pins: 0 }, real: new BowlingGame() }), commands);
      }),
    );
  });
gap: |
  // Nothing asks for the score yet.
  const calls = [roll];
answer: |
  const ask = fc.constant<Command>({
    check: (model) => model.balls > 0 && model.balls % 2 === 0,
    run: (model, game) => void expect(game.score()).to.equal(model.pins),
    toString: () => "score()",
  });
  const calls = [roll, ask];
moral: Commands find mistakes of memory, which no single game and no single call can show.
