import type { StageId } from "../bowling/stage-of";
import { playFlaw } from "../explain/play-flaw";
import { faultsUnder } from "../faults/catalogue";
import type { Flaw } from "../faults/fault";
import { INVALID_INPUTS } from "../faults/invalid-inputs";
import type { Question } from "../laws/question";
import { hasFailed, resultsOf, type Result } from "../laws/result";
import type { Spec } from "../laws/specs";
import { stagesOf } from "../laws/stages";
import { isMutable, topicsOpenTo } from "./graded-export";
import type { Graded } from "../stand-ins/swap";

/** A fault that a learner's tests could catch. */
export interface GradableFault {
  readonly id: string;
  /** What the faulty scorer does. */
  readonly cause: string;
  /** The first that it fails. An invalid input has none. */
  readonly stage?: StageId;
  isShownBy(question: Question): boolean;
}

export const askFlaw = (flaw: Flaw, question: Question, spec: Spec): Result =>
  resultsOf([question], playFlaw(flaw, [question], spec))[0];

/** The faults that the spec rules out, and that the graded export is able to show. */
export function gradableFaults(spec: Spec, graded?: Graded): GradableFault[] {
  const stages = stagesOf(spec, topicsOpenTo(graded)).map(({ id }) => id);
  const faults = faultsUnder(spec)
    .filter(
      ({ stage, forms }) => stages.includes(stage) && (isMutable(graded) || !forms[0].keepsRefused),
    )
    .map(({ id, cause, stage, forms }) => ({
      id,
      cause,
      stage,
      isShownBy: (question: Question) => hasFailed(askFlaw(forms[0], question, spec)),
    }));
  if (graded?.kind !== "function") return faults;
  return [
    ...faults,
    ...INVALID_INPUTS.map(({ id, gap }) => ({
      id,
      cause: `${gap} is accepted`,
      isShownBy: () => false,
    })),
  ];
}
