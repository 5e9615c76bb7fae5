import { PINS, stateAfter, whyIllegal } from "../bowling/rules";
import { illegalBall, stageOf, type Question } from "../laws/question";
import { hasFailed, type FailedResult } from "../laws/result";
import type { Example } from "./evidence";
import type { Rule } from "./failure";
import { TRAITS_OF_MARKS, lineOf } from "./traits";

function featuresOf(question: Question): string[] {
  if (question.kind === "illegal") {
    const state = stateAfter(question.rolls.slice(0, question.at));
    const reason = whyIllegal(state, question.ball)!;
    return [reason, `${reason} ${state.filling}`];
  }
  if (question.kind === "calls") {
    const last = question.calls.at(-1)!;
    if (last.does === "illegal")
      return featuresOf(illegalBall(question.rolls, last.pins, "strict"));
    return [question.calls.some(({ game }) => game !== last.game) ? "interleaved" : "between"];
  }
  if (stageOf(question) === "state") return [question.kind];
  const line = lineOf(question.rolls);
  return TRAITS_OF_MARKS.filter(({ pattern }) => pattern.test(line)).map(({ phrase }) => phrase);
}

const isPerfect = ({ kind, rolls }: Question): boolean =>
  kind === "finished" && rolls.every((pins) => pins === PINS);

/** The rule whose scenario is most like a failing game, favouring those that the scorer fails. */
export function ruleFor(
  { question, judgement }: FailedResult,
  examples: readonly Example[],
): Rule | undefined {
  const inStage = examples
    .filter(({ result }) => stageOf(result.question) === stageOf(question))
    // That rule is about one game, which a scorer that fails a near miss may well get right.
    .filter(({ result }) => isPerfect(question) || !isPerfect(result.question));
  const isAfterRefusal =
    question.kind === "calls"
      ? question.calls.slice(0, -1).some(({ does }) => does === "illegal")
      : question.kind === "illegal" && judgement.expected !== "throws";
  // By its balls alone, the rule on going on after a refusal looks like any other refusal.
  if (isAfterRefusal) {
    const resuming = inStage.find(
      ({ result }) => "goesOn" in result.question && result.question.goesOn,
    );
    if (resuming) return resuming.rule;
  }
  const wanted = featuresOf(question);
  const likeness = ({ result }: Example): number => {
    const features = featuresOf(result.question);
    const shared = features.filter((feature) => wanted.includes(feature)).length;
    return (
      (shared + 1) / (features.length + wanted.length - shared + 1) + (hasFailed(result) ? 0.5 : 0)
    );
  };
  const scores = inStage.map(likeness);
  return inStage[scores.indexOf(Math.max(...scores))]?.rule;
}
