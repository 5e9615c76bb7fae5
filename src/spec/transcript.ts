import type { Spec } from "../attempt/find/kata-json";
import { observationsOf, type Played } from "../attempt/script";
import { isMismatch, judge } from "./judge";
import type { Round } from "./rounds";
import { hasFailed, trialsOf, type FailedTrial, type Trial } from "./trial";

/** How a scorer fared on some questions. All are judged at once, but only failures are written out. */
export interface Transcript {
  readonly failures: readonly FailedTrial[];
  /** Whether it got a question about a game under way right. If not, it has shown nothing. */
  readonly showsSomething: boolean;
  /** Every trial. Few checks need them, and twenty thousand objects take a while to make. */
  trials(): Trial[];
}

const showsSomething = (question: Trial["question"]): boolean =>
  ("at" in question ? question.at : question.rolls.length) > 0;

export function transcriptOf(round: Round, played: Played, spec: Spec): Transcript {
  const { questions, layer } = round;
  const { scores, others } = played;
  if (scores.length !== questions.length) throw new Error("Some games were not played.");
  const failures: FailedTrial[] = [];
  const oneScore = [0];
  let [other, shows] = [0, false];
  for (let index = 0; index < questions.length; index++) {
    const question = questions[index];
    oneScore[0] = scores[index];
    const observation = Number.isNaN(scores[index]) ? others[other++] : oneScore;
    const judgement = judge(question, observation, spec);
    if (isMismatch(judgement))
      failures.push({ question, observation: observation.slice(), judgement, layer, index });
    else shows ||= judgement === "right" && showsSomething(question);
  }
  let trials: Trial[] | undefined;
  return {
    failures,
    showsSomething: shows,
    trials: () => (trials ??= trialsOf(round, observationsOf(played), spec)),
  };
}

export const transcriptFrom = (trials: Trial[]): Transcript => ({
  failures: trials.filter(hasFailed),
  showsSomething: trials.some(
    ({ judgement, question }) => judgement === "right" && showsSomething(question),
  ),
  trials: () => trials,
});

export const joined = (parts: readonly Transcript[]): Transcript => ({
  failures: ([] as FailedTrial[]).concat(...parts.map(({ failures }) => failures)),
  showsSomething: parts.some((part) => part.showsSomething),
  trials: () => ([] as Trial[]).concat(...parts.map((part) => part.trials())),
});
