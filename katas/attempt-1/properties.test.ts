import { expect } from "chai";
import * as fc from "fast-check";
import { BowlingGame } from "./bowling-game";

function scoreOf(frames: number[][]) {
  const game = new BowlingGame();
  for (const pins of frames.flat()) game.roll(pins);
  return game.score();
}

const pinsIn = (frames: number[][]) => frames.flat().reduce((total, pins) => total + pins, 0);

// The second ball is chosen from what the first left, so every frame is legal and leaves a pin.
const openFrame = fc.nat(9).chain((first) => fc.nat(9 - first).map((second) => [first, second]));
const openFrames = (count: number) => fc.array(openFrame, { minLength: count, maxLength: count });

const SEEDED = { seed: 1 };

describe("in every game", () => {
  it("open frames score their pins", async () => {
    const property = fc.property(openFrames(10), (frames) => {
      expect(scoreOf(frames)).to.equal(pinsIn(frames));
    });
    await fc.assert(property, SEEDED);
  });

  it("a spare adds the ball after it", async () => {
    const property = fc.property(fc.nat(9), openFrames(9), (first, rest) => {
      const frames = [[first, 10 - first], ...rest];
      expect(scoreOf(frames)).to.equal(pinsIn(frames) + rest[0][0]);
    });
    await fc.assert(property, SEEDED);
  });
});
