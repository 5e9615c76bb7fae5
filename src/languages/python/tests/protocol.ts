// What the harness and run_tests.py say to each other: one line of JSON at a time.
//
// The harness sends a Job, and then `{ omit, luck }` for each run. Python starts a line with a space for
// a TestEvent, "?" for a Call that needs its Answer, and "!" for one whose Answer was foreseen.
import type { Way } from "../../../fit/way";
import type { TestError } from "../../test-runner";

/** Paths are relative to the attempt's folder. */
export interface Job {
  /** The files that declare tests. */
  readonly files: readonly string[];
  /** Those to name to pytest, if it would find none by itself. */
  readonly named: readonly string[];
  /** The learner's other code, which never sees a stand-in. */
  readonly sources: readonly string[];
  /** Where to look for a module that is nowhere else. */
  readonly roots: readonly string[];
  /** The scorer, if it is to be swapped. */
  readonly way?: Way;
}

/** Such as "game.py:12". */
export type At = string | null;

export interface Failure extends Pick<TestError, "kind" | "message"> {
  readonly at?: At;
  /** The numbers that were to be equal, in the order in which they are written. */
  readonly sides?: readonly [number, number] | null;
  readonly counterexample?: string | null;
  /** A module that could not be imported. */
  readonly missing?: string | null;
}

export interface Loaded {
  readonly event: "loaded";
  readonly tests: readonly { readonly title: string; readonly name: string; readonly at: At }[];
  readonly broken: readonly (Failure & { readonly file: string })[];
  readonly printed: string;
}

export interface Ended {
  readonly event: "end";
  readonly number: number;
  readonly error: Failure | null;
  readonly isSkipped: boolean;
  readonly printed: string;
}

export type TestEvent =
  | Loaded
  /** It is answered with the calls that are foreseen. */
  | { readonly event: "begin"; readonly number: number }
  | Ended
  | { readonly event: "finished" }
  /** Several times a second, with the learner's line if one call has lasted since the last. */
  | { readonly event: "busy"; readonly at: At };

export type Call =
  | readonly ["new" | "take", game: string, args: unknown[]]
  | readonly ["score", game: string]
  /** For a game or state that never changes. */
  | readonly ["replay" | "scoreAfter", rolls: unknown[]]
  | readonly ["note", "touched" | "open", string]
  | readonly ["note", "spied" | "isProperty" | "drewByChance", true];

/** A score that is no number is left out. */
export interface Answer {
  readonly score?: number;
  readonly refused?: string;
  /** Whether the refusal is to be of another class than the usual one. */
  readonly isOther?: boolean;
  readonly failed?: string;
}
