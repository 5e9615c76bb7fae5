import type { Spec } from "../laws/specs";
import type { Place } from "../runner/errors";
import type { Printed } from "../runner/runner";

/** One of the learner's tests that did not pass. */
export interface TestFailure {
  /** With the titles of the blocks around it. */
  readonly title: string;
  readonly message: string;
  readonly place?: Place;
}

/** What a test, or a file as it loaded, wrote to the console. */
export interface TestLog extends Printed {
  readonly title: string;
}

/** How the learner's own tests fare on the learner's own code. */
export interface OwnTests {
  /** "none": there is no test at all. "did-not-run": `message` says why. */
  readonly status: "green" | "red" | "none" | "did-not-run";
  readonly passed: number;
  readonly skipped: number;
  readonly failures: readonly TestFailure[];
  /** Whether an `.only` keeps other tests from running. */
  readonly hasOnly: boolean;
  readonly message?: string;
  readonly place?: Place;
  /** From passing and failing tests alike. */
  readonly logs?: readonly TestLog[];
  /** Sentences on what was passed over, such as browser tests. */
  readonly notes?: readonly string[];
}

/** A fault that no test caught. */
export interface Miss {
  readonly id: string;
  /** Completes "No test covers …". */
  readonly gap: string;
  /** A game that shows the fault, in words. Only worked out on request. */
  readonly reveal?: string;
}

/** What the learner's tests would let through. */
export interface Grade {
  readonly path: string;
  readonly spec: Spec;
  /** Why there is no grade: no tests, tests that can't be run, or none that count. */
  readonly problem?: string;
  /** The name of the export that was swapped. */
  readonly graded?: string;
  readonly own: OwnTests;
  /** How many tests count towards the grade. */
  readonly counted: number;
  /** Ids of faults. */
  readonly caught: readonly string[];
  readonly missed: readonly Miss[];
  /** Tests that a right scorer fails. They catch nothing. */
  readonly wrongTests: readonly TestFailure[];
  readonly setAside: readonly { readonly title: string; readonly reason: string }[];
}
