import { expect } from "chai";
import { framesOf } from "../bowling/frames";
import { playedOut } from "../bowling/possible-frames";
import { START, advance, firstIllegalBall, stateAfter } from "../bowling/rules";
import { stageOfGame } from "../bowling/stage-of";
import { THOROUGH_GAMES, thoroughRounds } from "../check/thorough";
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

  it("plays all 241 tenth frames after each kind of eighth and ninth", () => {
    const endings = games
      .map(framesOf)
      .map((frames) => `${frames[7].kind} ${frames[8].kind} ${frames[9].balls}`);
    expect(new Set(endings).size).to.equal(3 * 3 * 241);
  });
});

describe("the thorough run", () => {
  it("plays 3,031,776 distinct games", () => {
    // A game is its few frames with pins, as digits, and where they start.
    const keys = [];
    for (const round of thoroughRounds()) {
      for (const { rolls } of round) {
        const first = rolls.findIndex((pins) => pins > 0);
        const last = rolls.findLastIndex((pins) => pins > 0);
        keys.push(
          rolls.slice(first, last + 1).reduce((key, pins) => key * 11 + pins, 0) * 32 + first,
        );
      }
    }
    const sorted = Float64Array.from(keys).sort();
    expect(sorted.filter((key, index) => key !== sorted[index - 1]).length).to.equal(
      THOROUGH_GAMES,
    );
    expect(keys.length).to.equal(3_031_776);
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
