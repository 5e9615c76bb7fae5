import { expect } from "chai";
import { framesOf } from "../bowling/frames";
import { FAULTS } from "../faults/catalogue";
import { diagnose } from "./diagnose";
import { isSameObservation } from "./judge";
import { playFlaw } from "./play-flaw";
import { stageOf } from "./question";
import { roundOf } from "./rounds";
import { shrink, smallestOf } from "./shrink";
import { STAGES, stagesOf } from "./stages";
import { sweepOf } from "./sweep";
import { hasFailed, trialsOf } from "./trial";

const specFor = (fault) => fault.specs?.at(-1) ?? "strict";
const ask = (flaw, questions, spec) =>
  trialsOf(roundOf("sweep", questions, spec), playFlaw(flaw, questions, spec), spec);
/** No random game is played here: only the sweep. */
const sweep = (flaw, spec) =>
  stagesOf(spec).map((stage) => ({ stage, trials: ask(flaw, sweepOf(stage.id, spec), spec) }));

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
      const judgements = sweep({}, spec).flatMap(({ trials }) =>
        trials.map(({ judgement }) => judgement),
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
        const results = sweep(flaw, spec);
        // The later forms of a fault of state are those that also have no score mid-game.
        const isMixed = form > 0 && fault.stage === "state";
        const { stage, trials } = results
          .filter((result) => !isMixed || result.stage.id !== "unfinished")
          .find((result) => result.trials.some(hasFailed));
        expect(stage.id).to.equal(fault.stage);

        const start = smallestOf(trials.filter(hasFailed));
        const { question } = await shrink(start, stage, spec, 1, async (questions) =>
          ask(flaw, questions, spec),
        );
        expect(stageOf(question)).to.equal(fault.stage);
        expect(
          framesOf(question.rolls).filter(({ balls }) => balls.some(Boolean)),
        ).to.have.length.at.most(3);

        const elsewhere = results.flatMap((other) =>
          other.stage !== stage && other.stage.topic === "finished" ? other.trials : [],
        );
        const named = diagnose(stage, trials, () => elsewhere, spec);
        expect(named?.id).to.equal(fault.id);
        if (form === 0)
          homeAnswers.set(fault, [...trials, ...elsewhere.filter((_, index) => index % 50 === 0)]);
      });
    });
  }

  it("has no two faults that answer alike", () => {
    expect(homeAnswers.size).to.equal(FAULTS.length);
    for (const [fault, trials] of homeAnswers) {
      for (const [other, theirs] of homeAnswers) {
        if (other === fault || other.stage !== fault.stage || specFor(other) !== specFor(fault))
          continue;
        const differs = trials.some(
          ({ observation }, index) => !isSameObservation(observation, theirs[index].observation),
        );
        expect(differs, `${fault.id} and ${other.id}`).to.equal(true);
      }
    }
  });
});
