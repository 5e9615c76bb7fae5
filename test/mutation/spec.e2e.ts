// Tests the spec itself: it must catch every small edit that makes a right scorer wrong.
import { expect } from "chai";
import { applyEdit } from "../../src/faults/edit";
import { smallEditsOf } from "../../src/faults/small-edits";
import { hasFailed, resultsOf } from "../../src/laws/result";
import { SPECS } from "../../src/laws/specs";
import { stagesOf } from "../../src/laws/stages";
import { sweepOf } from "../../src/laws/sweep";
import { observationsOf, playBatch } from "../../src/languages/play-batch";
import { batchOf } from "../../src/languages/write-script";
import { checkSource } from "../scorers";
import { designsFor } from "./designs";
import { independentCalls, isShownWrong } from "./independent-run";
import { load } from "./load";

/** The sweep alone, by the check's own scripts and judge. The scenarios could only catch more. */
function sweeperFor(spec) {
  const rounds = stagesOf(spec)
    .flatMap(({ id }) => [sweepOf(id, spec).slice(0, 50), sweepOf(id, spec).slice(50)])
    .sort((a, b) => a.length - b.length)
    .map((questions) => ({ questions, batch: batchOf(questions) }));
  return (Game) => {
    const subject = {
      startOver() {},
      newGame: () => new Game(),
      roll: (game, pins) => game.roll(pins),
      score: (game) => game.score(),
      describe: (error) => ({ text: error.message, accident: error.name !== "Error" }),
    };
    return rounds.some(({ questions, batch }) =>
      resultsOf(questions, observationsOf(playBatch(batch, subject))).some(hasFailed),
    );
  };
}

describe("the spec, without its random games", () => {
  const count = { edits: 0, caught: 0, "not shown wrong": 0 };
  const { stackTraceLimit } = Error;
  afterEach(() => void (Error.stackTraceLimit = stackTraceLimit));
  after(() => console.log("\n  Mutation:", count));

  for (const spec of SPECS) {
    let calls, isCaught;
    for (const [design, source] of Object.entries(designsFor(spec))) {
      it(`catches every wrong edit of ${design}, under ${spec}`, async () => {
        calls ??= independentCalls(spec);
        isCaught ??= sweeperFor(spec);
        expect((await checkSource(source, { spec })).outcome).to.equal("passed");
        // Millions of refusals need no stack.
        Error.stackTraceLimit = 0;
        expect([isCaught(load(source)), isShownWrong(load(source), calls)]).to.eql([false, false]);

        const edits = smallEditsOf(source, "game.js");
        const missed = edits.filter((edit) => {
          const Game = load(applyEdit(source, edit));
          if (!Game) return false;
          count.edits++;
          const outcome = isCaught(Game)
            ? "caught"
            : !isShownWrong(Game, calls) && "not shown wrong";
          if (outcome) count[outcome]++;
          return !outcome;
        });
        expect(edits).to.have.length.above(50);
        expect(
          missed.map(
            (it) => `line ${it.line}: ${source.slice(it.start, it.end)} → ${it.replacement}`,
          ),
        ).to.deep.equal([]);
      });
    }
  }

  it("has a second opinion that can find fault", () => {
    const source = designsFor("strict")["a list of balls"];
    const slip = source.replace("return total;", "return total === 287 ? 0 : total;");
    expect(isShownWrong(load(slip), independentCalls("strict"))).to.equal(true);
  });
});
