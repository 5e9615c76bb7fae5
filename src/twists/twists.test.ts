import { expect } from "chai";
import {
  RULES_IN_NUMBERS,
  bowled,
  gameClassIn,
  runningTotal,
  scoreBy,
  seeded,
} from "../../test/twist-scorers";
import { cardOf, withMisses } from "./card";
import { possibleFrames } from "./frames";
import { readBalls } from "./read-balls";
import { questionsUnder } from "./rounds";
import { twistStages } from "./stages";
import { RULES, TWISTS } from "./twists";

const misses = (count: number) => Array(count).fill(0);

describe("a twist's scorecard", () => {
  const KNOWN = {
    "five-frames": [
      [Array(7).fill(10), 150],
      [[...misses(6), 10, 6, 4, 5], 35],
    ],
    "no-tap": [
      [Array(12).fill(9), 300],
      [[0, 9, 3, 4], 16],
      [[8, 2, 9, 3, 4], 44],
      [[...misses(18), 9, 0, 9], 19],
    ],
    candlepin: [
      [[3, 3, 4, 5, 1, 1], 17],
      [[10, 3, 4, 2], 26],
      [[...misses(24), 10, 3, 4, 2], 26],
    ],
  };

  for (const twist of TWISTS) {
    const Game = gameClassIn(runningTotal(RULES_IN_NUMBERS[twist]));

    it(`gives the known scores of ${twist}`, () => {
      for (const [rolls, score] of KNOWN[twist] as [number[], number][])
        expect(cardOf(withMisses(rolls, RULES[twist]), RULES[twist])).to.include({
          score,
          isOver: true,
        });
    });

    it(`agrees with an independent scorer on independent games of ${twist}`, () => {
      const random = seeded(1);
      for (let game = 0; game < 2000; game++) {
        const rolls = bowled(twist, random);
        const { score, isOver, illegal } = cardOf(rolls, RULES[twist]);
        expect([score, isOver, illegal], String(rolls)).to.eql([
          scoreBy(Game, rolls),
          true,
          undefined,
        ]);
      }
    });

    it(`asks only legal, finished games of ${twist}, and expects their true scores`, () => {
      for (const { id } of twistStages(twist)) {
        const { sweep, generated } = questionsUnder(twist, id, 1);
        expect(Math.min(sweep.length, generated.length), id).to.be.above(20);
        const unsound = [...sweep, ...generated].filter((question) => {
          const { isOver, illegal } = cardOf(question.rolls, RULES[twist]);
          const isWrong =
            "expected" in question && question.expected !== scoreBy(Game, question.rolls);
          return !isOver || illegal || isWrong;
        });
        expect(unsound.slice(0, 3)).to.eql([]);
      }
    });
  }

  it("knows how many frames there can be", () => {
    const counts = TWISTS.map((twist) => possibleFrames(twist).ordinary.length);
    expect(counts).to.eql([66, 65, 286]);
    expect(possibleFrames("five-frames").last).to.have.length(241);
  });
});

describe("reading a game under a twist", () => {
  it("takes numbers, or a word for each frame", () => {
    expect(readBalls("[10, 3, 4, 2]", RULES.candlepin)).to.eql([10, 3, 4, 2]);
    expect(readBalls("x 3/ –-T 12", RULES.candlepin)).to.eql([10, 3, 7, 0, 0, 10, 1, 2]);
    expect(readBalls("N 8/", RULES["no-tap"])).to.eql([9, 8, 2]);
  });

  it("names what it can't take", () => {
    expect(readBalls("34 12", RULES.candlepin)).to.include('"34" is not one whole frame');
    expect(readBalls("9/", RULES["no-tap"])).to.include("can't be /");
    expect(readBalls("7 7", RULES["no-tap"])).to.include("only 3 pins are standing");
    expect(readBalls("1 ".repeat(11), RULES["five-frames"])).to.include("the game is over");
  });
});
