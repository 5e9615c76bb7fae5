import { expect } from "chai";
import { amongGutters } from "../bowling/possible-frames";
import { FAULTS } from "../faults/catalogue";
import { loadScorer } from "../faults/fault";
import { finishedGame } from "../laws/question";
import { hasFailed, resultsOf } from "../laws/result";
import { sweepOf } from "../laws/sweep";
import { testFor } from "./as-test";
import { playFlaw } from "./play-flaw";
import { shrinkGreedily, smallestOf } from "./shrink";
import { testStyleOf } from "../languages/node/syntax";

const USAGE = {
  make: (game) => [`const ${game} = newGame();`],
  roll: (game, rolls) =>
    rolls.length === 1
      ? [`${game}.roll(${rolls});`]
      : [`for (const pins of [${rolls.join(", ")}]) ${game}.roll(pins);`],
  score: (game) => `${game}.score()`,
};

describe("a failure as a test", () => {
  const strike = { question: finishedGame(amongGutters(0, [[10], [3, 4]])), expected: 24 };

  it("has no run of zeros typed out", () => {
    expect(testFor(strike, USAGE, "classic", testStyleOf(""))).to.eql([
      'it("scores X 34 then misses as 24", () => {',
      "  const game = newGame();",
      "  for (const pins of [10, 3, 4, ...Array(16).fill(0)]) game.roll(pins);",
      "  expect(game.score()).to.equal(24);",
      "});",
    ]);
  });

  it("is written as the attempt's own tests are", () => {
    const like = (tests) => testFor(strike, USAGE, "classic", testStyleOf(tests)).join("\n");
    expect(like('test("a", () => expect(1).toBe(1))')).to.match(/^test\([^]*\.toBe\(24\)/);
    expect(like('it("a", () => assert.equal(1, 1))')).to.match(/^it\([^]*assert\.strictEqual/);
  });

  it("is red with the mistake and green without, for each kind of question", async () => {
    const kinds = new Set();
    for (const { id, stage, forms, specs } of FAULTS) {
      if (!["unfinished", "state", "illegal"].includes(stage)) continue;
      const spec = specs?.at(-1) ?? "strict";
      const questions = sweepOf(stage, spec).filter((_, index) => index % 7 === 0);
      const ask = async (asked) => resultsOf(asked, playFlaw(forms[0], asked, spec));
      const failures = (await ask(questions)).filter(hasFailed);
      for (const kind of new Set(failures.map(({ question }) => question.kind))) {
        const start = smallestOf(failures.filter((it) => it.question.kind === kind));
        const { question, judgement } = await shrinkGreedily(start, spec, ask);
        const code = testFor({ question, ...judgement }, USAGE, spec, testStyleOf("")).join("\n");
        const runOn = (flaw) => () =>
          new Function("it", "expect", "newGame", code)(
            (_, body) => body(),
            expect,
            loadScorer(flaw, spec === "exercism"),
          );
        expect(runOn(forms[0]), `${id}\n${code}`).to.throw();
        expect(runOn({}), `${id}\n${code}`).not.to.throw();
        kinds.add(kind);
      }
    }
    expect(kinds.size).to.equal(7);
  });
});
