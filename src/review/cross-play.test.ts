import { expect } from "chai";
import fc from "fast-check";
import { SCORING, gameClass, sharedSandbox } from "../../test/scorers";
import { folderWith } from "../../test/scratch";
import { playedOut } from "../bowling/possible-frames";
import { finishedGame, illegalBall, scoreAfter } from "../laws/question";
import { CROSS_PLAY, crossPlayOf } from "./cross-play";

const firstDifference = (a, b) =>
  a.findIndex((answer, i) => answer !== null && (b[i] ?? null) !== null && answer !== b[i]);

describe("cross-play", () => {
  it("keeps, for every pair, the first game on which they differ, and little else", () => {
    const questions = Array.from({ length: 8 }, (_, pins) => finishedGame([pins]));
    const row = fc.array(fc.constantFrom<number | string>(0, 0, 0, 1, "throws", null), {
      maxLength: 8,
    });
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
      const kept = crossPlayOf(questions, rows);
      const firsts = new Set(rows.flatMap((a) => rows.map((b) => firstDifference(a, b))));
      expect(kept.questions.length).to.equal(firsts.size - 1);
      for (const a of rows.keys()) {
        for (const b of rows.keys()) {
          const before = firstDifference(rows[a], rows[b]);
          const after = firstDifference(kept.answers[a], kept.answers[b]);
          expect(kept.questions[after]).to.equal(questions[before]);
          expect(kept.answers[a][after]).to.equal(rows[a][before]);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  describe("asks a scorer only what its shape can be asked", () => {
    const [rolls, other] = [playedOut([3, 4]), playedOut([1, 2])];
    const QUESTIONS = {
      finished: finishedGame(rolls),
      "after a frame": scoreAfter([3, 4], "strict"),
      "in a frame": scoreAfter([3, 4, 2], "strict"),
      twice: { kind: "twice", rolls },
      between: { kind: "between", rolls },
      after: { kind: "after", rolls, other },
      interleaved: { kind: "interleaved", rolls, other },
      calls: {
        kind: "calls",
        rolls: [3],
        plain: [],
        calls: [
          { game: 1, does: "roll", pins: 3 },
          { game: 1, does: "score" },
        ],
      },
      illegal: illegalBall([], 11, "strict"),
    };
    const names = Object.keys(QUESTIONS);
    const rowOf = (source: string) =>
      CROSS_PLAY.run(
        { absolute: folderWith({ "game.js": source }), choices: {} },
        { questions: Object.values(QUESTIONS) },
        sharedSandbox(),
      );
    const scoring = SCORING.replace("this.rolls", "rolls");

    for (const [shape, source, asked] of [
      ["a ball at a time", gameClass(), names],
      ["a whole game", `function score(rolls) { ${scoring} }`, ["finished", "twice", "after"]],
      [
        "a frame at a time",
        `class Game { rolls = [];
          addFrame(first, second) { this.rolls.push(first, second); }
          score() { ${SCORING} } }`,
        ["finished", "after a frame", "twice", "after"],
      ],
      [
        "one game for the whole program",
        `const rolls = [];
          exports.roll = (pins) => { rolls.push(pins); };
          exports.score = () => { ${scoring} };`,
        ["finished", "after a frame", "in a frame", "twice", "between", "illegal"],
      ],
    ]) {
      it(shape, async () => {
        const row = await rowOf(source);
        expect(names.filter((_, index) => row[index] !== null)).to.eql(asked);
        expect(row.join()).not.to.include("throws");
      });
    }

    it("and still shows a throw that is the learner's", async () => {
      const [answer] = await rowOf(gameClass({ score: "if (this.rolls[0] === 3) throw 1" }));
      expect(answer).to.equal("throws when asked for the score");
    });
  });
});
