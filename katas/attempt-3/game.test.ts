import { referenceScore } from "bowling-kata";
import { expect } from "chai";
import * as fc from "fast-check";
import { Game } from "./game";

const alwaysClears = () => 0;
const alwaysLeavesOne = () => 0.99;

/** A source of chance that gives these draws, over and over. */
function drawing(draws: number[]) {
  let next = 0;
  return () => draws[next++ % draws.length];
}

/** The same points by another route: from the list of balls, with no objects. */
function pointsOfEachFrame(rolls: number[], framesLeft = 10): number[] {
  if (framesLeft === 0) return [];
  const later = rolls.slice(rolls[0] === 10 ? 1 : 2);
  const isMark = rolls[0] + rolls[1] >= 10;
  const points = rolls[0] + rolls[1] + (isMark ? rolls[2] : 0);
  return [points, ...pointsOfEachFrame(later, framesLeft - 1)];
}

const draw = fc.noBias(fc.nat(9999)).map((number) => number / 10_000);

describe("Game", () => {
  it("needs a player", () => {
    expect(() => new Game([])).to.throw();
  });

  it("knows the current frame and how many are left", () => {
    const game = new Game(["Ann"]);
    expect([game.currentFrame, game.framesLeft]).to.deep.equal([1, 10]);
    game.bowlFrame();
    expect([game.currentFrame, game.framesLeft]).to.deep.equal([2, 9]);
    game.play();
    expect([game.currentFrame, game.framesLeft]).to.deep.equal([undefined, 0]);
  });

  it("bowls one frame for each player in turn", () => {
    const game = new Game(["Ann", "Bo"], drawing([0, 0.99, 0.99, 0.99]));
    game.bowlFrame();
    const balls = game.players.map(({ frames }) => frames.flatMap((frame) => frame.balls));
    expect(balls).to.deep.equal([[10], [9, 0]]);
  });

  it("bowls no eleventh frame", () => {
    const game = new Game(["Ann"]);
    game.play();
    expect(() => game.bowlFrame()).to.throw();
  });

  it("gives each player's ten frame scores and total", () => {
    expect(new Game(["Ann"], alwaysClears).play()).to.deep.equal([
      { name: "Ann", rolls: Array(12).fill(10), frameScores: Array(10).fill(30), total: 300 },
    ]);
  });

  it("is led by the highest score", () => {
    const game = new Game(["Ann", "Bo"], drawing([0.99, 0.99, 0.99, 0]));
    game.bowlFrame();
    expect(game.leaders.map(({ name }) => name)).to.deep.equal(["Bo"]);
  });

  it("has several leaders in a tie", () => {
    const game = new Game(["Ann", "Bo"], alwaysLeavesOne);
    game.play();
    expect(game.leaders.map(({ name }) => name)).to.deep.equal(["Ann", "Bo"]);
  });

  it("plays legal, finished games that the reference scores alike, whatever the luck", async () => {
    const names = fc.array(fc.string(), { minLength: 1, maxLength: 4 });
    const luck = fc.array(draw, { minLength: 1, maxLength: 100, size: "max" });
    const property = fc.property(names, luck, (names, draws) => {
      const results = new Game(names, drawing(draws)).play();
      expect(results.map(({ name }) => name)).to.deep.equal(names);
      for (const { rolls, frameScores, total } of results) {
        // The reference throws on an illegal ball.
        expect(total).to.equal(referenceScore(rolls));
        expect(() => referenceScore([...rolls, 0])).to.throw("the game is over");
        expect(frameScores).to.deep.equal(pointsOfEachFrame(rolls));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("bowls like a league: an average of 160 to 180, and a strike in about one frame of three", async () => {
    const random = drawing(await fc.sample(draw, { seed: 1, numRuns: 20_000 }));
    const game = new Game(Array(500).fill("Ann"), random);
    const totals = game.play().map(({ total }) => total);
    const frames = game.players.flatMap((player) => player.frames);
    expect(totals.reduce((a, b) => a + b) / totals.length).to.be.within(160, 180);
    expect(frames.filter((frame) => frame.isStrike).length / frames.length).to.be.within(0.3, 0.4);
  });
});
