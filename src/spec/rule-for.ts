import { stateAfter, whyIllegal } from "../bowling/rules";
import { stageOf, type Question } from "./question";
import type { ScenarioTrial } from "./scenarios";
import { TRAITS_OF_MARKS, lineOf } from "./traits";
import { hasFailed, type FailedTrial } from "./trial";
import type { Rule } from "./verdict";

function featuresOf(question: Question): string[] {
  if (question.kind === "illegal") {
    const state = stateAfter(question.rolls.slice(0, question.at));
    const reason = whyIllegal(state, question.ball)!;
    return [reason, `${reason} ${state.filling}`];
  }
  if (stageOf(question) === "state") return [question.kind];
  const line = lineOf(question.rolls);
  return TRAITS_OF_MARKS.filter(({ pattern }) => pattern.test(line)).map(({ phrase }) => phrase);
}

/** The rule whose scenario is most like a failing game, favouring those that the scorer fails. */
export function ruleFor(
  { question, judgement }: FailedTrial,
  scenarios: readonly ScenarioTrial[],
): Rule | undefined {
  const inStage = scenarios.filter(({ trial }) => stageOf(trial.question) === stageOf(question));
  // By its balls alone, the rule on going on after a refusal looks like any other refusal.
  if (question.kind === "illegal" && judgement.expected !== "throws") {
    const resuming = inStage.find(({ rule }) => /goes on/.test(rule.title));
    if (resuming) return resuming.rule;
  }
  const wanted = featuresOf(question);
  const likeness = ({ trial }: ScenarioTrial): number => {
    const features = featuresOf(trial.question);
    const shared = features.filter((feature) => wanted.includes(feature)).length;
    return (
      (shared + 1) / (features.length + wanted.length - shared + 1) + (hasFailed(trial) ? 0.5 : 0)
    );
  };
  const scores = inStage.map(likeness);
  return inStage[scores.indexOf(Math.max(...scores))]?.rule;
}
