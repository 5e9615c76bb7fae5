import type { Printed } from "../attempt/child/realm";
import type { Advice, Place } from "../attempt/errors";
import type { Spec, Style } from "../attempt/find/kata-json";
import type { Picked } from "../attempt/pick/pick-scorer";
import type { Reply } from "../attempt/script";
import type { Question } from "./question";
import type { Layer } from "./rounds";
import type { Topic } from "./stages";

export type Outcome = "passed" | "failed" | "stopped" | "unloadable";
export type Status = "passed" | "failed" | "not-run";
export type Hints = readonly [question: string, fix: string];

/** A `Rule:` of a feature file. */
export interface Rule {
  readonly title: string;
  readonly file: string;
  readonly line: number;
}

export interface Cause {
  /** The fault's id. */
  readonly id: string;
  /** Completes "Likely cause: …". */
  readonly text: string;
  /** On what it rests: "all 200 games of this stage". */
  readonly evidence: string;
}

/** A game on which the scorer went wrong, as small as it could be made. */
export interface GameFailure {
  readonly kind: "game";
  readonly question: Question;
  /** What the rules give; or, where a scorer is compared with itself, its undisturbed answer. */
  readonly expected: Reply | "throws";
  readonly actual: Reply | { readonly kind: "stopped"; readonly text: string };
  readonly rule?: Rule;
  /** Where it goes wrong, in bowling terms. */
  readonly situation: string;
  readonly cause?: Cause;
  readonly hints: Hints;
  /** The learner's line that threw. */
  readonly place?: Place;
  readonly printed?: Printed;
}

/** A failure that is about the code rather than one game: type errors, or a style's own point. */
export interface CodeFailure {
  readonly kind: "code";
  readonly title: string;
  readonly findings: readonly { readonly text: string; readonly place?: Place }[];
  readonly hints: Hints;
}

export type Failure = GameFailure | CodeFailure;

export interface StageResult {
  readonly id: string;
  readonly topic: Topic | "types" | "style";
  readonly title: string;
  readonly status: Status;
  readonly failure?: Failure;
}

/** Everything that one check found. */
export interface Verdict {
  readonly path: string;
  readonly spec: Spec;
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
  /** When stopped or unloadable: the learner's line, and what to do. */
  readonly place?: Place;
  readonly advice: readonly Advice[];
  /** Odd things that leave the verdict standing. */
  readonly notes: readonly string[];
}

export const firstFailedStage = ({ stages }: Pick<Verdict, "stages">): StageResult | undefined =>
  stages.find(({ status }) => status === "failed");

/** Whether finished games were asked about, and all were right. */
export function isRightOnFinishedGames({ stages }: Pick<Verdict, "stages">): boolean {
  const finished = stages.filter(({ topic }) => topic === "finished");
  return finished.length > 0 && finished.every(({ status }) => status === "passed");
}
