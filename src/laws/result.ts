import { isMismatch, judge, type Judgement, type Mismatch } from "./judge";
import type { Observation } from "./observation";
import type { Question } from "./question";

/** A question, what the scorer did, and whether that was right. */
export interface Result {
  readonly question: Question;
  readonly observation: Observation;
  readonly judgement: Judgement;
}

export interface FailedResult extends Result {
  readonly judgement: Mismatch;
}

export const hasFailed = (result: Result): result is FailedResult => isMismatch(result.judgement);

export const resultsOf = (
  questions: readonly Question[],
  observations: readonly Observation[],
): Result[] =>
  questions.map((question, index) => {
    const observation = observations[index];
    return { question, observation, judgement: judge(question, observation) };
  });

/** Puts questions to a scorer. */
export type Ask = (questions: readonly Question[]) => Promise<Result[]>;
