import type { Layer } from "../explain/evidence";
import type { Failure, Mend } from "../explain/failure";
import type { Spec } from "../laws/specs";
import type { Topic } from "../laws/stages";
import type { Advice, Place } from "../attempt/errors";
import type { Choices, Style } from "../attempt/kata-json";
import type { Picked } from "../fit/words/describe";
import type { Twist } from "../twists/twists";
import type { OwnFeatures } from "./scenarios/scenarios";

export interface CheckOptions extends Choices {
  readonly seed: number;
  readonly features?: OwnFeatures;
  /** Ask about these topics only. */
  readonly topics?: readonly Topic[];
  readonly thorough?: boolean;
  readonly types?: boolean;
  /** Seconds for the whole check. */
  readonly timeout?: number;
  /** How long one call may take. Tests of endless loops give less than the usual 3 s. */
  readonly patienceMs?: number;
  /** Explain only the earliest failing stage, for a report that shows no other. All are still played. */
  readonly earliestOnly?: boolean;
  /** Find no more of a failure than its game and its cause, which is all that a matrix shows. */
  readonly causeOnly?: boolean;
  /** Above 0, small edits of the source are tried on the earliest failure, which takes seconds. */
  readonly hint?: number;
  /** Write each failure as a test. */
  readonly asTest?: boolean;
}

export type Outcome = "passed" | "failed" | "stopped" | "unloadable";
export type Status = "passed" | "failed" | "not-run";

export interface StageName {
  readonly id: string;
  readonly topic: Topic | "types" | "style";
  readonly title: string;
}

/** What a stage came to. */
export interface Finding {
  readonly status: Status;
  readonly failure?: Failure;
  /** Why it could not run, where the attempt was not stopped. Completes "could not be checked: …". */
  readonly why?: string;
}

export interface StageResult extends StageName, Finding {}

/** Everything that one check found. */
export interface Verdict {
  readonly path: string;
  readonly spec: Spec;
  /** Under a twist, the spec has no part in the verdict. */
  readonly twist?: Twist;
  readonly style?: Style;
  readonly outcome: Outcome;
  /** One sentence. When stopped or unloadable: the cause and the place. */
  readonly message: string;
  /** Games really played. */
  readonly games: number;
  /** How many scenarios ran, and how many games the other two layers played. */
  readonly tried: Readonly<Record<Layer, number>>;
  readonly stages: readonly StageResult[];
  readonly picked?: Picked;
  /** Whether its language lets a hint try edits of the source. */
  readonly canTryEdits?: boolean;
  /** When stopped or unloadable: the learner's line, and what to do. */
  readonly place?: Place;
  readonly advice: readonly Advice[];
  /** Odd things that leave the verdict standing. */
  readonly notes: readonly string[];
  /** If the harness itself failed on this attempt: the stack, for DEBUG. */
  readonly harnessFailure?: string;
}

export const firstFailedStage = ({ stages }: Pick<Verdict, "stages">): StageResult | undefined =>
  stages.find(({ status }) => status === "failed");

/** The proven edits of the earliest failure, or undefined if none were looked for. */
export function mendsIn(verdict: Verdict): readonly Mend[] | undefined {
  const failure = firstFailedStage(verdict)?.failure;
  return failure?.kind === "game" ? failure.mends : undefined;
}

/** Whether the search for the line found an edit, or something to say without one. */
export function hasFoundLine(verdict: Verdict): boolean {
  const failure = firstFailedStage(verdict)?.failure;
  return failure?.kind === "game" && Boolean(failure.mends?.length || failure.trail);
}

/** Whether a check with a hint would try edits that this one has not. */
export const maySeekLine = (verdict: Verdict): boolean =>
  verdict.outcome === "failed" &&
  firstFailedStage(verdict)?.failure?.kind === "game" &&
  Boolean(verdict.canTryEdits) &&
  !mendsIn(verdict);

/** Whether finished games were asked about, and all were right. */
export function isRightOnFinishedGames({ stages }: Pick<Verdict, "stages">): boolean {
  const finished = stages.filter(({ topic }) => topic === "finished");
  return finished.length > 0 && finished.every(({ status }) => status === "passed");
}

/** "classic spec", or "no-tap twist". */
export const rulesName = ({ spec, twist }: Pick<Verdict, "spec" | "twist">): string =>
  twist ? `${twist} twist` : `${spec} spec`;
