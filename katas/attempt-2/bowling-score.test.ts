import { expect } from "chai";
import * as fc from "fast-check";
import { bowlingScore, calculateFrame, scoreCard } from "./bowling-score";

const STRIKE = [10, 0];
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const frames = (count: number, frame: number[]) => Array<number[]>(count).fill(frame).flat();
const gutterFrames = (count: number) => frames(count, [0, 0]);
const startingWith = (...rolls: number[]) => [...rolls, ...gutterFrames(10 - rolls.length / 2)];

function itScores(title: string, rolls: number[], expected: number) {
  it(title, () => {
    const score = bowlingScore(rolls);

    expect(score).to.equal(expected);
  });
}

function itRefuses(title: string, rolls: number[]) {
  it(title, () => {
    const scoring = () => bowlingScore(rolls);

    expect(scoring).to.throw();
  });
}

describe("calculateFrame", () => {
  it("gives an open frame's sum", () => {
    const frame = [3, 4];

    const result = calculateFrame(frame);

    expect(result).to.equal(7);
  });

  it("gives / for a spare, even one that starts with a miss", () => {
    const frame = [0, 10];

    const result = calculateFrame(frame);

    expect(result).to.equal("/");
  });

  it("gives X for a strike", () => {
    const frame = [10, 0];

    const result = calculateFrame(frame);

    expect(result).to.equal("X");
  });
});

describe("scoreCard", () => {
  it("gives one result for each of the ten frames", () => {
    const rolls = [...STRIKE, 7, 3, 4, 2, ...gutterFrames(6), 10, 3, 4];

    const card = scoreCard(rolls);

    expect(card).to.deep.equal(["X", "/", 6, 0, 0, 0, 0, 0, 0, "X"]);
  });
});

describe("bowlingScore", () => {
  it("scores a game with a little of everything", () => {
    const rolls = [10, 0, 8, 2, 7, 0, 10, 0, 0, 9, 6, 4, 0, 3, 10, 0, 10, 0, 10, 7, 2];

    const score = bowlingScore(rolls);

    expect(score).to.equal(161);
  });

  describe("open frames", () => {
    itScores("score 0 in a gutter game", gutterFrames(10), 0);
    itScores("add up their pins", frames(10, [3, 4]), 70);
    itScores("make no spare of ten pins across two frames", startingWith(1, 4, 6, 3, 9, 0), 23);
  });

  describe("a spare", () => {
    itScores("earns the next ball", startingWith(7, 3, 6, 2), 24);
    itScores("may be 0 then 10", startingWith(0, 10, 3, 4), 20);
    itScores("earns only the strike that follows it", startingWith(6, 4, ...STRIKE, 3, 4), 44);
  });

  describe("a strike", () => {
    itScores("earns the next two balls", startingWith(...STRIKE, 3, 4, 2, 1), 27);
    itScores("is a whole frame", startingWith(...STRIKE, 1, 4, 7, 2), 29);
    itScores("reaches past a second strike", startingWith(...STRIKE, ...STRIKE, 3, 4), 47);
    itScores("earns both balls of a spare", startingWith(...STRIKE, 6, 4, 3, 2), 38);
    itScores("counts a miss as its first bonus ball", startingWith(...STRIKE, 0, 4, 2, 1), 21);
    itScores("counts a miss as its second bonus ball", startingWith(...STRIKE, 4, 0, 2, 1), 21);
  });

  describe("the tenth frame", () => {
    itScores("gives a spare one fill ball", [...gutterFrames(9), 3, 7, 5], 15);
    itScores("gives a strike two fill balls", [...gutterFrames(9), 10, 3, 4], 17);
    itScores("has no 0 written after its strikes", [...gutterFrames(9), 10, 10, 4], 24);
    itScores("pays a spare in the ninth", [...gutterFrames(8), 6, 4, 3, 2], 18);
    itScores("pays a strike in the ninth", [...gutterFrames(8), ...STRIKE, 6, 4, 3], 33);
    itScores("ends a perfect game on 300", [...frames(9, STRIKE), 10, 10, 10], 300);
  });

  it("scores any open frames as their pins, plus the next frame again after a strike", async () => {
    // The second ball is chosen from what the first left, so every frame leaves a pin standing.
    const openFrame = fc.nat(9).chain((first) => fc.nat(9 - first).map((next) => [first, next]));
    const nineOpenFrames = fc.array(openFrame, { minLength: 9, maxLength: 9 });

    const property = fc.property(nineOpenFrames, fc.nat(8), (open, place) => {
      const rolls = [...open.slice(0, place), STRIKE, ...open.slice(place)].flat();

      const score = bowlingScore(rolls);

      expect(score).to.equal(sum(rolls) + sum(open[place]));
    });
    await fc.assert(property, { seed: 1 });
  });

  describe("refuses", () => {
    itRefuses("fewer than 20 numbers", [...gutterFrames(9), 3]);
    itRefuses("more than 21 numbers", [...gutterFrames(9), 10, 3, 4, 0]);
    itRefuses("a negative", startingWith(-1, 4));
    itRefuses("a frame over 10", startingWith(7, 4));
    itRefuses("a tenth frame over 10", [...gutterFrames(9), 7, 4]);
    itRefuses("fill balls over 10", [...gutterFrames(9), 10, 7, 4]);
    itRefuses("anything but 0 after a strike", startingWith(10, 3));
  });
});
