import { expect } from "chai";
import { BowlingGame } from "./bowling-game";

const times = (count: number, pins: number) => Array<number>(count).fill(pins);
const gutterFrames = (count: number) => times(2 * count, 0);

function play(...rolls: number[]) {
  const game = new BowlingGame();
  for (const pins of rolls) game.roll(pins);
  return game;
}

describe("BowlingGame", () => {
  describe("open frames", () => {
    it("scores a gutter game as 0", () => {
      expect(play(...gutterFrames(10)).score()).to.equal(0);
    });

    it("adds up the pins", () => {
      expect(play(...times(20, 1)).score()).to.equal(20);
    });

    it("sees no spare in ten pins across two frames", () => {
      expect(play(1, 4, 6, 3, 9, 0, ...gutterFrames(7)).score()).to.equal(23);
    });
  });

  describe("a spare", () => {
    it("earns the next ball", () => {
      expect(play(7, 3, 6, 2, ...gutterFrames(8)).score()).to.equal(24);
    });

    it("may be 0 then 10", () => {
      expect(play(0, 10, 3, 4, ...gutterFrames(8)).score()).to.equal(20);
    });

    it("earns only the strike that follows it", () => {
      expect(play(6, 4, 10, 3, 4, ...gutterFrames(7)).score()).to.equal(44);
    });
  });

  describe("a strike", () => {
    it("earns the next two balls", () => {
      expect(play(10, 3, 4, ...gutterFrames(8)).score()).to.equal(24);
    });

    it("is a frame of one ball", () => {
      expect(play(10, 1, 4, 7, 2, ...gutterFrames(7)).score()).to.equal(29);
    });

    it("reaches past a second strike", () => {
      expect(play(10, 10, 3, 4, ...gutterFrames(7)).score()).to.equal(47);
    });

    it("counts a miss as one of its bonus balls", () => {
      expect(play(10, 0, 4, 2, 1, ...gutterFrames(7)).score()).to.equal(21);
      expect(play(10, 4, 0, 2, 1, ...gutterFrames(7)).score()).to.equal(21);
    });
  });

  describe("the tenth frame", () => {
    it("gives a spare one fill ball", () => {
      expect(play(...gutterFrames(9), 3, 7, 5).score()).to.equal(15);
    });

    it("gives a strike two fill balls", () => {
      expect(play(...gutterFrames(9), 10, 3, 4).score()).to.equal(17);
    });

    it("pays a ninth-frame strike with its first two balls", () => {
      expect(play(...gutterFrames(8), 10, 6, 4, 3).score()).to.equal(33);
    });

    it("ends a perfect game on 300", () => {
      expect(play(...times(12, 10)).score()).to.equal(300);
    });
  });

  it("scores a whole game of marks and misses", () => {
    expect(play(10, 8, 2, 7, 0, 10, 0, 9, 6, 4, 0, 3, 10, 10, 10, 7, 2).score()).to.equal(161);
  });

  describe("asking for the score", () => {
    it("works mid-game", () => {
      expect(play(7, 3, 6, 2).score()).to.equal(24);
    });

    it("leaves the game as it was", () => {
      const game = play(3, 4);
      game.score();
      for (const pins of times(18, 1)) game.roll(pins);

      expect([game.score(), game.score()]).to.deep.equal([25, 25]);
    });

    it("is not swayed by another game", () => {
      const first = play(...times(20, 1));
      const second = play(...times(20, 2));

      expect([first.score(), second.score()]).to.deep.equal([20, 40]);
    });
  });
});
