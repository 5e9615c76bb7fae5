import { expect } from "chai";
import fc from "fast-check";
import { firstIllegalBall, stateAfter } from "../bowling/rules";
import { playFlaw } from "../explain/play-flaw";
import { FAULTS } from "../faults/catalogue";
import { generate } from "./generate";
import { lawsOf } from "./laws";
import { stageOf } from "./question";
import { hasFailed, resultsOf } from "./result";
import { SPECS, expectedScore, mustRefuse } from "./specs";
import { stageWithId, stagesOf } from "./stages";

const resultsOn = (flaw, questions, spec) => resultsOf(questions, playFlaw(flaw, questions, spec));
const REFERENCE = {};

describe("each law", () => {
  for (const spec of SPECS) {
    // Finished games are asked alike under every spec.
    const stages = stagesOf(spec).filter(({ topic }) => spec === "classic" || topic !== "finished");
    for (const law of stages.flatMap(({ id }) => lawsOf(id, spec))) {
      it(`is true of the reference, and keeps to its stage: ${law.name} (${spec})`, () => {
        const holds = fc.property(law.questions(spec), (question) => {
          const { kind, rolls } = question;
          expect(resultsOn(REFERENCE, [question], spec)[0].judgement).to.equal("right");
          expect(firstIllegalBall(rolls)).to.equal(undefined);
          if (kind === "calls") return;
          expect(stageOf(question)).to.equal(law.stage);
          expect(stateAfter(rolls).over).to.equal(law.stage !== "unfinished");
          if ("expected" in question)
            expect(question.expected).to.equal(expectedScore(rolls, spec));
          if (kind === "illegal")
            expect(mustRefuse(rolls.slice(0, question.at), question.ball, spec)).to.equal(true);
        });
        fc.assert(holds, { seed: 1, numRuns: 400 });
      });
    }
  }
});

describe("the laws together", () => {
  it("catch every known fault at its own stage, with no scenario and no sweep", () => {
    const generated = new Map();
    const missed = FAULTS.filter(({ stage, forms, specs }) => {
      const spec = specs?.at(-1) ?? "strict";
      const key = `${stage} ${spec}`;
      if (!generated.has(key)) generated.set(key, generate(stageWithId(stage), spec, 1));
      return !resultsOn(forms[0], generated.get(key), spec).some(hasFailed);
    });
    expect(missed.map(({ id }) => id)).to.deep.equal([]);
  });

  it("make calls of every kind, on both games, as far as the end of a game", () => {
    const sequences = generate(stageWithId("illegal"), "strict", 1).filter(({ calls }) => calls);
    const kinds = sequences.flatMap(({ calls }) =>
      calls.map(({ does, game }) => `${does} ${game}`),
    );
    expect(new Set(kinds).size).to.equal(6);
    expect(sequences.some(({ rolls }) => stateAfter(rolls).over)).to.equal(true);
  });
});
