// What is found out about a failing game, tried on flaws that are played in this process.
import { expect } from "chai";
import { amongGutters } from "../bowling/possible-frames";
import { scoreOf } from "../bowling/reference";
import { walk } from "../faults/walk";
import { finishedGame } from "../laws/question";
import { resultsOf } from "../laws/result";
import { stagesOf } from "../laws/stages";
import { sweepOf } from "../laws/sweep";
import { miscountIn } from "./miscount";
import { withBallsToldApart, withoutIdleFrames } from "./plainest";
import { playFlaw } from "./play-flaw";
import { TRAITS, lineOf } from "./traits";
import { triggerOf } from "./trigger";

const askerOf = (flaw) => async (questions) =>
  resultsOf(questions, playFlaw(flaw, questions, "classic"));
const game = (...frames) => finishedGame(amongGutters(0, frames));

const ONE_BONUS_BALL = walk(({ strike, b }) => strike && 10 + b);

describe("miscounted balls", () => {
  const CASES = [
    ["a bonus ball that is missed", ONE_BONUS_BALL, game([10], [3, 4]), { 2: -1 }, 0],
    [
      "one ball taken for another",
      walk(({ strike, b }) => strike && 10 + b + b),
      game([10], [3, 4]),
      { 1: 1, 2: -1 },
      0,
    ],
    [
      "a spare's own second ball, which only changes with its first",
      walk(({ spare, b }) => spare && 10 + b),
      game([3, 7], [4, 2]),
      { 1: 1, 2: -1 },
      0,
    ],
    [
      "a mistake that needs a 0",
      walk(({ spare, a, c, d }) => spare && a === 0 && 10 + c + d),
      game([0, 10], [3, 4]),
      { 3: 1 },
      0,
    ],
    [
      "points that belong to no ball",
      walk(({ strike, b, c }) => strike && 11 + b + c),
      game([10], [3, 4]),
      {},
      1,
    ],
  ];
  for (const [name, flaw, question, balls, leftOver] of CASES) {
    it(`finds ${name}`, async () => {
      expect(await miscountIn(question, askerOf(flaw))).to.eql({
        balls: Object.entries(balls).map(([ball, by]) => ({ ball: Number(ball), by })),
        leftOver,
      });
    });
  }

  it("says nothing where the fit is not exact", async () => {
    const inexact = [
      walk(({ strike, b, c }) => strike && 10 + Math.max(b, c)),
      walk(({ strike, b, c }) => strike && 10 + b + c / 2),
      walk(({ strike, b, c }) => strike && b === 3 && c === 4 && 13),
    ];
    for (const flaw of inexact)
      expect(await miscountIn(game([10], [3, 4]), askerOf(flaw))).to.equal(undefined);
  });
});

describe("the game that is shown", () => {
  async function plainest(flaw, question) {
    const ask = askerOf(flaw);
    const [start] = await ask([question]);
    const shown = await withoutIdleFrames(await withBallsToldApart(start, "classic", ask), ask);
    return lineOf(shown.question.rolls).replace(/( --)+$/, "");
  }

  it("has balls that can be told apart", async () => {
    expect(await plainest(ONE_BONUS_BALL, game([10], [1, 1]))).to.equal("X 34");
    expect(await plainest({ total: () => 0 }, game([1, 0]))).to.equal("34");
  });

  it("keeps the balls that the mistake needs", async () => {
    const onNineThenOne = { total: (rolls) => scoreOf(rolls) + Number(/9,1/.test(rolls.join())) };
    expect(await plainest(onNineThenOne, game([0, 9], [1, 1]))).to.equal("-9 13");
  });

  it("has no frame that only its stage needs", async () => {
    const extraTen = walk(({ strike, b, c }) => strike && 20 + b + c);
    expect(await plainest(extraTen, game([10], [1, 1]))).to.equal("X");
  });
});

describe('an "only when" sentence', () => {
  const FIXED = stagesOf("classic", ["finished"]).flatMap(({ id }) => sweepOf(id, "classic"));
  const phraseFor = async (fixedFlaw, flaw = fixedFlaw) =>
    (await triggerOf(await askerOf(fixedFlaw)(FIXED), [], TRAITS, "classic", askerOf(flaw)))
      ?.phrase;
  const afterDouble = ({ strike, b, frame }) => strike && b === 10 && frame < 9 && 20;

  it("is said of what every failure has", async () => {
    expect(await phraseFor(walk(afterDouble))).to.equal("a strike follows a strike");
  });

  it("gives way to a game that only the search plays", async () => {
    const alsoOnFourFive = walk((look) => afterDouble(look) || (look.a === 4 && look.b === 5 && 0));
    expect(await phraseFor(walk(afterDouble), alsoOnFourFive)).to.equal(undefined);
  });
});
