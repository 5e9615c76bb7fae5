import { expect } from "chai";
import { framesOf } from "../bowling/frames";
import { FAULTS } from "../faults/catalogue";
import { isSameObservation } from "../laws/observation";
import { stageOf } from "../laws/question";
import { hasFailed, resultsOf } from "../laws/result";
import { STAGES, stagesOf } from "../laws/stages";
import { sweepOf } from "../laws/sweep";
import { diagnose } from "./diagnose";
import { playFlaw } from "./play-flaw";
import { shrinkGreedily, smallestOf } from "./shrink";

const specFor = (fault) => fault.specs?.at(-1) ?? "strict";
const ask = (flaw, questions, spec) => resultsOf(questions, playFlaw(flaw, questions, spec));
/** No random game is played here: only the sweep. */
const sweep = (flaw, spec) =>
  stagesOf(spec).map((stage) => ({ stage, results: ask(flaw, sweepOf(stage.id, spec), spec) }));

describe("the catalogue of faults", () => {
  it("has at least 25, with ids of their own, over all four topics", () => {
    expect(new Set(FAULTS.map(({ id }) => id)).size)
      .to.equal(FAULTS.length)
      .and.be.at.least(25);
    const topics = FAULTS.map((fault) => STAGES.find(({ id }) => id === fault.stage).topic);
    expect([...new Set(topics)]).to.deep.equal(["finished", "unfinished", "state", "illegal"]);
  });

  for (const spec of ["classic", "strict", "exercism"] as const) {
    it(`is built on a scorer that passes the ${spec} sweep`, () => {
      const judgements = sweep({}, spec).flatMap(({ results }) =>
        results.map(({ judgement }) => judgement),
      );
      expect([...new Set(judgements)]).to.deep.equal(["right"]);
    });
  }

  it("knows which specs allow each fault", () => {
    for (const { id, stage, forms, specs } of FAULTS) {
      for (const spec of ["classic", "strict", "exercism"] as const) {
        if (!stagesOf(spec, ["unfinished", "state", "illegal"]).some((each) => each.id === stage))
          continue;
        const fails = ask(forms[0], sweepOf(stage, spec), spec).some(hasFailed);
        // Under exercism, any answer mid-game is the one mistake "scores-before-the-end".
        const isCovered =
          spec === "exercism" && ["nan", "zero", "settled", "half"].includes(id.split("-")[0]);
        expect(fails, `${id} under ${spec}`).to.equal(isCovered || (specs?.includes(spec) ?? true));
      }
    }
  });

  const homeAnswers = new Map();
  for (const fault of FAULTS) {
    const spec = specFor(fault);
    fault.forms.forEach((flaw, form) => {
      it(`${fault.id}, form ${form + 1}: fails first at "${fault.stage}", on a small game, and is named`, async () => {
        const byStage = sweep(flaw, spec);
        // The later forms of a fault of state are those that also have no score mid-game.
        const isMixed = form > 0 && fault.stage === "state";
        const { stage, results } = byStage
          .filter((each) => !isMixed || each.stage.id !== "unfinished")
          .find((each) => each.results.some(hasFailed));
        expect(stage.id).to.equal(fault.stage);

        const start = smallestOf(results.filter(hasFailed));
        const { question } = await shrinkGreedily(start, spec, async (questions) =>
          ask(flaw, questions, spec),
        );
        expect(stageOf(question)).to.equal(fault.stage);
        expect(
          framesOf(question.rolls).filter(({ balls }) => balls.some(Boolean)),
        ).to.have.length.at.most(3);

        const elsewhere = byStage.flatMap((other) =>
          other.stage !== stage && other.stage.topic === "finished" ? other.results : [],
        );
        const comparable = results.filter(({ question }) => question.kind !== "calls");
        const named = diagnose(stage, comparable, elsewhere, spec);
        expect(named?.id).to.equal(fault.id);
        if (form === 0)
          homeAnswers.set(fault, [...results, ...elsewhere.filter((_, index) => index % 50 === 0)]);
      });
    });
  }

  it("has no two faults that answer alike", () => {
    expect(homeAnswers.size).to.equal(FAULTS.length);
    for (const [fault, results] of homeAnswers) {
      for (const [other, theirs] of homeAnswers) {
        if (other === fault || other.stage !== fault.stage || specFor(other) !== specFor(fault))
          continue;
        const differs = results.some(
          ({ observation }, index) => !isSameObservation(observation, theirs[index].observation),
        );
        expect(differs, `${fault.id} and ${other.id}`).to.equal(true);
      }
    }
  });
});
