import fc, { type Arbitrary } from "fast-check";
import { lawsOf } from "./laws";
import { stageOf, type Question } from "./question";
import type { Spec } from "./specs";
import { STAGES, type Stage } from "./stages";

/** A law's questions, and how fast-check is to run them: the same way, for the same seed. */
export interface LawRun {
  readonly questions: Arbitrary<Question>;
  readonly parameters: { readonly seed: number; readonly numRuns: number };
}

const MOST_LAWS_TO_A_STAGE = 8;

/** Each law gets a seed of its own, or all would be tried on the same open frames. */
export function runsOf(stage: Stage, spec: Spec, seed: number): LawRun[] {
  const laws = lawsOf(stage.id, spec);
  const stageSeed = seed * STAGES.length + STAGES.findIndex(({ id }) => id === stage.id);
  return laws.map((law, index) => ({
    questions: law.questions(spec),
    parameters: {
      seed: (stageSeed * MOST_LAWS_TO_A_STAGE + index) | 0,
      numRuns: Math.ceil(stage.generated / laws.length),
    },
  }));
}

/**
 * The questions that `fc.assert` would ask one by one, all at once: they go to the scorer's process
 * in one trip. Calls in any order may happen to hold no illegal ball, and are then left out.
 */
export const generate = (stage: Stage, spec: Spec, seed: number): Question[] =>
  runsOf(stage, spec, seed)
    .flatMap(({ questions, parameters }) => fc.sample(questions, parameters))
    .filter((question) => question.kind !== "calls" || stageOf(question) === stage.id);
