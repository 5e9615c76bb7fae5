import { expect } from "chai";
import {
  REFUSING,
  WAITING,
  checkSource,
  firstFailure,
  gameClass,
  knowing,
  sharedSandbox,
  stagesWith,
} from "../../test/scorers";
import { describeReply } from "../laws/observation";
import { hasFailed } from "../laws/result";
import { sweepOf } from "../laws/sweep";
import { ask } from "../languages/ask";
import { openRunner } from "../languages/open-runner";
import { folderWith } from "../../test/scratch";

const REFUSES = `${REFUSING} new Error()`;
const topics = ["unfinished", "state", "illegal"];
const cached = (source) =>
  source
    .replace("return total;", "return (this.kept = total);")
    .replace("score() {", "score() { if (this.kept !== undefined) return this.kept;");

/** Each is right on any one question, and wrong only after certain other calls. */
const SLIPS = {
  "a cache that only a frame's end clears": [
    "strict",
    "state",
    "score roll score",
    cached(
      knowing({
        roll: `${REFUSES}; if (pins === 10 || this.standing() < 10 || this.rolls.at(-1) === 0 || this.rolls.length > 8) this.kept = undefined`,
      }),
    ),
  ],
  "a cache that a strike does not clear": [
    "strict",
    "state",
    "score roll score",
    cached(
      knowing({
        roll: `${REFUSES}; if (pins < 10 || this.rolls.length > 0) this.kept = undefined`,
      }),
    ),
  ],
  "an early score that throws only once": [
    "exercism",
    "state",
    "score score",
    knowing({ roll: REFUSES, score: `if (!this.warned && (this.warned = true)) { ${WAITING} }` }),
  ],
  "a refusal that comes only once": [
    "strict",
    "illegal",
    "illegal illegal",
    knowing({ roll: `if (!this.refused) ${REFUSING} ((this.refused = true), new Error())` }),
  ],
  "no refusal just after a score": [
    "exercism",
    "illegal",
    "score illegal",
    knowing({
      roll: `if (!this.asked) ${REFUSES}; this.asked = false`,
      score: `this.asked = true; ${WAITING}`,
    }),
  ],
};

describe("calls in any order", () => {
  for (const [slip, [spec, stage, calls, source]] of Object.entries(SLIPS)) {
    it(`show ${slip}, as the fewest calls, under "${stage}" alone`, async () => {
      const verdict = await checkSource(source, { spec, topics });
      expect(stagesWith(verdict, "failed")).to.deep.equal([stage]);
      expect(
        firstFailure(verdict)
          .question.calls.map(({ does }) => does)
          .join(" "),
      ).to.equal(calls);
    });

    it(`find it with the sweep alone, whatever the seed`, async () => {
      const runner = await openRunner(folderWith({ "game.js": source }), {}, sharedSandbox());
      const results = await ask(runner, sweepOf(stage, spec), "together").finally(runner.close);
      expect(results.some(hasFailed)).to.equal(true);
    });
  }

  for (const [slip, stage, parts] of [
    [
      "a new game that wipes a finished one",
      "state",
      {
        made: "if (globalThis.last?.rolls.length >= 20) last.rolls = []; globalThis.last = this",
        roll: REFUSES,
      },
    ],
    [
      "a refusal that spoils another game's next ball",
      "illegal",
      {
        made: "globalThis.refuser = undefined",
        roll: `${REFUSING} ((globalThis.refuser = this), new Error()); if (refuser && refuser !== this) pins = 0`,
      },
    ],
  ]) {
    it(`find ${slip} with the sweep alone`, async () => {
      const runner = await openRunner(
        folderWith({ "game.js": knowing(parts) }),
        {},
        sharedSandbox(),
      );
      const sequences = sweepOf(stage, "strict").filter(({ kind }) => kind === "calls");
      const results = await ask(runner, sequences, "together").finally(runner.close);
      expect(results.some(hasFailed)).to.equal(true);
    });
  }

  it("say what each call gave", async () => {
    const [spec, , , source] = SLIPS["a cache that a strike does not clear"];
    const { replies, expected } = firstFailure(
      await checkSource(source, { spec, topics: ["state"] }),
    );
    expect([replies.map(describeReply), expected]).to.deep.equal([
      ["0", "roll accepted it", "0"],
      10,
    ]);
  });

  it("do not fail state or illegal for wrong arithmetic", async () => {
    const source = knowing({ roll: REFUSES }).replace("return total", "return total + 1");
    const verdict = await checkSource(source, { spec: "strict", topics });
    expect(stagesWith(verdict, "failed")).to.deep.equal(["unfinished"]);
  });

  it("hand a wrong answer that only they come upon to its own stage", async () => {
    const source = gameClass({ score: 'if (this.rolls.join() === "6,3,3,1,2") return 99' });
    const options = { spec: "strict", topics: ["unfinished"] };
    expect((await checkSource(source, options)).outcome).to.equal("passed");
    const verdict = await checkSource(source, { ...options, topics: ["unfinished", "state"] });
    expect(stagesWith(verdict, "failed")).to.deep.equal(["unfinished"]);
  });
});
