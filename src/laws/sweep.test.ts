import { expect } from "chai";
import { framesOf } from "../bowling/frames";
import { playedOut } from "../bowling/possible-frames";
import { scoreOf } from "../bowling/reference";
import { START, advance, firstIllegalBall, stateAfter } from "../bowling/rules";
import { stageOfGame } from "../bowling/stage-of";
import { stagesOf } from "./stages";
import { sweepOf } from "./sweep";

const games = stagesOf("classic", ["finished"]).flatMap(({ id }) =>
  sweepOf(id, "classic").map(({ rolls }) => rolls),
);
const move = (state, pins) => `${Object.values(state)} ${pins}`;

function everyMove(state = START, moves = new Set()) {
  if (state.over || moves.has(move(state, 0))) return moves;
  for (let pins = 0; pins <= state.standing; pins++) {
    moves.add(move(state, pins));
    everyMove(advance(state, pins), moves);
  }
  return moves;
}

describe("the sweep", () => {
  it("holds only legal finished games", () => {
    expect(
      games.filter((rolls) => firstIllegalBall(rolls) || !stateAfter(rolls).over),
    ).to.deep.equal([]);
  });

  it("plays every legal ball in every state of the rules", () => {
    const unplayed = everyMove();
    expect(unplayed.size).to.be.above(1000);
    for (const rolls of games)
      rolls.reduce(
        (state, pins) => (unplayed.delete(move(state, pins)), advance(state, pins)),
        START,
      );
    expect([...unplayed]).to.deep.equal([]);
  });

  it("has a game for every total from 0 to 300", () => {
    expect(new Set(games.map(scoreOf)).size).to.equal(301);
  });

  it("has the perfect game with any one frame different, and with any two of another kind", () => {
    const flaws = games
      .map(framesOf)
      .map((frames) => frames.filter(({ balls }) => balls.some((pins) => pins < 10)));
    const withOne = flaws.filter(({ length }) => length === 1);
    const withTwo = flaws.filter(({ length }) => length === 2);
    expect(new Set(withOne.map(([{ number, balls }]) => `${number} ${balls}`)).size).to.equal(
      9 * 65 + 240,
    );
    expect(new Set(withTwo.map(([a, b]) => `${a.number} ${b.number}`)).size).to.equal(45);
  });

  it("has ten of each spare with every fill ball", () => {
    const isSteady = (rolls) =>
      rolls.length === 21 &&
      rolls.slice(0, 20).every((pins, at) => pins === (at % 2 ? 10 - rolls[0] : rolls[0]));
    expect(new Set(games.filter(isSteady).map(String)).size).to.equal(10 * 11);
  });

  it("plays all 241 tenth frames after each kind of eighth and ninth", () => {
    const endings = games
      .map(framesOf)
      .map((frames) => `${frames[7].kind} ${frames[8].kind} ${frames[9].balls}`);
    expect(new Set(endings).size).to.equal(3 * 3 * 241);
  });
});

describe("the stage of a game", () => {
  const gutters = (frames) => Array(2 * frames).fill(0);
  const examples = {
    open: [[], [0, 5, 5, 2]],
    spare: [[7, 3, 6, 0]],
    strike: [
      [10, 1, 1],
      [...gutters(7), 10, 3, 4],
    ],
    "in-a-row": [
      [10, 10, 1, 1],
      [5, 5, 10, 6, 1],
    ],
    tenth: [Array(12).fill(10), [...gutters(8), 4, 6, 1], [...gutters(9), 10, 3, 7]],
    zeros: [
      [0, 10, 3, 4],
      [10, 4, 0],
      [6, 4, 0, 3],
      [...gutters(9), 10, 10, 0],
    ],
    any: [[10, 1, 1, 10, 1, 1]],
  };
  for (const [stage, starts] of Object.entries(examples)) {
    it(`is "${stage}" where that is all it takes`, () => {
      for (const start of starts)
        expect(stageOfGame(playedOut(start)), String(start)).to.equal(stage);
    });
  }
});
