import type { Observation, Reply } from "../laws/observation";
import type { Question } from "../laws/question";
import type { Place } from "../runner/errors";
import type { Printed } from "../runner/runner";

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
  /** For a question of calls: what each one gave. */
  readonly replies?: Observation;
  /** The game as the code was given it, where that is not a ball at a time. */
  readonly given?: string;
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
