import type { Spec } from "../laws/specs";
import type { Target } from "../runner/node/program";

/** Packages that tests may import with no install. */
export const PROVIDED = [
  ...["chai", "chai/register-should", "chai/register-expect", "chai/register-assert"],
  ...["mocha", "jasmine", "@jest/globals", "vitest", "node:test", "bun:test"],
  ...["fast-check", "bowling-kata"],
];

/** The export that is swapped. */
export type Graded =
  | { readonly kind: "scorer"; readonly target: Target }
  | { readonly kind: "function"; readonly unit: number };

export interface Swap {
  readonly graded: Graded;
  readonly spec: Spec;
  /** A fault's id, or one of two right scorers that differ in all that the spec leaves open. */
  readonly standIn: string;
}

export const RIGHT = "right";
export const ALSO_RIGHT = "also-right";

export interface TestsInput {
  /** The units that declare tests or hooks. */
  readonly files: readonly number[];
  /** Those, and the units that only tests use. They see the stand-in. */
  readonly testSide: readonly number[];
  readonly swap?: Swap;
  /** Tests to leave out, by number. */
  readonly omit?: readonly number[];
  /** End the run when one of these fails. */
  readonly stopAt?: readonly number[];
}

/** What a test did with the stand-in. */
export interface Usage {
  called: boolean;
  spied: boolean;
  /** A member other than the two that a scorer has. */
  touched?: string;
  /** Something that it did on which the spec is silent. Completes "It …". */
  open?: string;
  /** Why the stand-in last refused something. */
  refused?: string;
  /** The last scores that it was given. */
  scores: number[];
}

export interface TestError {
  readonly message: string;
  readonly stack?: string;
  /** The value that an assertion rejected, if it says so and that is a number. */
  readonly actual?: number;
  readonly expected?: number;
  readonly kind: "assertion" | "refusal" | "unsupported" | "timeout" | "other";
}

export interface TestResult {
  /** Tests are numbered as they are declared. */
  readonly number: number;
  readonly title: string;
  readonly status: "passed" | "failed" | "skipped";
  readonly error?: TestError;
  readonly usage: Usage;
}

export interface TestsOutput {
  readonly results: readonly TestResult[];
  readonly hasOnly: boolean;
  /** Files that threw while their tests were being declared. */
  readonly broken: readonly { readonly unit: number; readonly error: TestError }[];
}
