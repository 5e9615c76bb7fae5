import { finishedGames } from "bowling-kata";
import { expect } from "chai";
import * as fc from "fast-check";
import { Player } from "./player";

const gutterFrames = (count: number) => Array<number>(2 * count).fill(0);

function playerAfter(...rolls: number[]) {
  const player = new Player();
  for (const pins of rolls) player.roll(pins);
  return player;
}

describe("Player", () => {
  describe("scores", () => {
    const games: [string, number[], number][] = [
      ["open frames as their pins", [1, 4, 6, 3, 9, 0, ...gutterFrames(6), 2, 3], 28],
      ["a spare with the next ball", [7, 3, 6, 2, ...gutterFrames(8)], 24],
      ["0 then 10 as a spare", [0, 10, 3, 4, ...gutterFrames(8)], 20],
      ["a strike with the next two balls", [10, 3, 4, ...gutterFrames(8)], 24],
      ["a strike as a frame of one ball", [10, 1, 4, 7, 2, ...gutterFrames(7)], 29],
      ["a miss as a first bonus ball", [10, 0, 4, 2, 1, ...gutterFrames(7)], 21],
      ["a miss as a second bonus ball", [10, 4, 0, 2, 1, ...gutterFrames(7)], 21],
      ["marks that are apart", [6, 4, 3, 1, 10, 2, 5, ...gutterFrames(6)], 41],
      ["a spare before a strike", [6, 4, 10, 3, 4, ...gutterFrames(7)], 44],
      ["two strikes running", [10, 10, 3, 4, ...gutterFrames(7)], 47],
      ["a spare in the tenth", [...gutterFrames(9), 3, 7, 5], 15],
      ["a strike in the tenth", [...gutterFrames(9), 10, 3, 4], 17],
      ["a strike in the ninth", [...gutterFrames(8), 10, 6, 4, 3], 33],
      ["a perfect game", Array(12).fill(10), 300],
      ["no balls as 0", [], 0],
      ["half a frame", [3, 4, 5], 12],
      ["the bonuses earned so far", [10, 10, 9, 1], 59],
    ];
    for (const [title, rolls, score] of games) {
      it(title, () => {
        expect(playerAfter(...rolls).score()).to.equal(score);
      });
    }
  });

  describe("refuses", () => {
    const balls: [string, number[], number][] = [
      ["a negative ball", [], -1],
      ["more than ten pins", [], 11],
      ["part of a pin", [], 2.5],
      ["NaN", [], NaN],
      ["more pins than are standing", [5], 6],
      ["too many pins in the tenth", [...gutterFrames(9), 7], 4],
      ["too many pins on the fill balls", [...gutterFrames(9), 10, 5], 6],
      ["a ball after an open tenth", gutterFrames(10), 0],
      ["a ball after the fill balls", [...gutterFrames(9), 10, 3, 4], 0],
    ];
    for (const [title, before, pins] of balls) {
      it(title, () => {
        const player = playerAfter(...before);
        expect(() => player.roll(pins)).to.throw();
      });
    }
  });

  it("goes on after a refused ball as if it had not been rolled", () => {
    const player = playerAfter(5);
    expect(() => player.roll(6)).to.throw();
    player.roll(4);
    expect(player.score()).to.equal(9);
  });

  it("can be asked for the score at any time, and again", () => {
    const player = playerAfter(3, 4);
    player.score();
    for (const pins of [1, 2, ...gutterFrames(8)]) player.roll(pins);
    expect([player.score(), player.score()]).to.deep.equal([10, 10]);
  });

  it("gains at least the pins of each ball, in any game", async () => {
    const property = fc.property(finishedGames(), (rolls) => {
      const player = new Player();
      for (const pins of rolls) {
        const before = player.score();
        player.roll(pins);
        expect(player.score()).to.be.at.least(before + pins);
      }
    });
    await fc.assert(property, { seed: 1 });
  });

  it("keeps its own frames", () => {
    const first = playerAfter(3, 4);
    const second = playerAfter(1, 2);
    expect([first.score(), second.score()]).to.deep.equal([7, 3]);
  });

  it("shows what each frame is worth", () => {
    expect(playerAfter(10, 7, 3, 4, 2).frameScores()).to.deep.equal([
      20, 14, 6, 0, 0, 0, 0, 0, 0, 0,
    ]);
  });
});
