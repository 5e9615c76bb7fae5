import type { Pair, Reach, Target } from "../program";

export interface SurveyInput {
  readonly unit: number;
  readonly exportName?: string;
  readonly roll?: string;
  readonly score?: string;
}

export interface Fit {
  readonly kind:
    | "exact" // it has roll() and score(), or the names asked for
    | "usual" // usual other names add up open games
    | "unusual" // other names do
    | "no-sum" // it has usual names, but they don't add up
    | "immutable" // roll() returns a new game
    | "takes-frames"
    | "rolls-itself"
    | "needs-arguments"
    | "none";
  readonly pairs: readonly Pair[];
}

export interface Threw {
  readonly text: string;
  readonly stack?: string;
}

/** Something in the learner's code from which an object could be made. */
export interface Candidate {
  readonly names: readonly string[];
  readonly reach: Reach;
  readonly build: Target["build"];
  readonly arity: number;
  readonly members: readonly string[];
  readonly methods: readonly string[];
  /** Classes and functions that its code refers to. */
  readonly mentions: readonly string[];
  readonly fit: Fit;
  /** Making one threw this. */
  readonly threw?: Threw;
  readonly isReexport: boolean;
}

/** What running one unit showed. */
export interface Survey {
  readonly unit: number;
  /** All the functions and classes in it. */
  readonly names: readonly string[];
  /** Which of them is the default export. */
  readonly defaultName?: string;
  readonly candidates: readonly Candidate[];
  /** Loading it threw this. */
  readonly threw?: Threw;
}
