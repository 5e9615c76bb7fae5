import type { Spec } from "../attempt/find/kata-json";
import type { Observation } from "../attempt/script";
import { isMismatch, judge, type Judgement, type Mismatch } from "./judge";
import type { Question } from "./question";
import type { Layer, Round } from "./rounds";

/** A question, what the scorer did, and whether that was right. */
export interface Trial {
  readonly question: Question;
  readonly observation: Observation;
  readonly judgement: Judgement;
  readonly layer: Layer;
  /** Its place in its round. */
  readonly index: number;
}

export interface FailedTrial extends Trial {
  readonly judgement: Mismatch;
}

export const hasFailed = (trial: Trial): trial is FailedTrial => isMismatch(trial.judgement);

export function trialsOf(
  { questions, layer }: Round,
  observations: readonly Observation[],
  spec: Spec,
): Trial[] {
  return questions.map((question, index) => {
    const observation = observations[index];
    return { question, observation, judgement: judge(question, observation, spec), layer, index };
  });
}

/** Puts questions to the scorer under check. */
export type Ask = (questions: readonly Question[]) => Promise<Trial[]>;
