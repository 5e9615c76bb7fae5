import type { Rolls } from "../bowling/rules";
import type { Spec } from "../laws/specs";
import type { Place } from "../attempt/errors";
import type { Printed } from "../languages/runner";

/** One of the learner's tests that did not pass. */
export interface TestFailure {
  /** With the titles of the blocks around it. */
  readonly title: string;
  readonly message: string;
  readonly place?: Place;
  /** For a property: the values that it failed on. */
  readonly counterexample?: string;
  /** The legal game that a property or a scenario failed on. */
  readonly game?: Rolls;
  /** Why the list of balls that a property failed on is no legal game. */
  readonly illegal?: string;
  /** Of a test that a right scorer fails: it throws by a slip of its own, and contradicts no rule. */
  readonly isBroken?: boolean;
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
  /** Tests that a right scorer fails, whether they pass here or not. They may not have been sought. */
  readonly wrongTests?: readonly TestFailure[];
  /** Whether an `.only` keeps other tests from running. */
  readonly hasOnly: boolean;
  /** A language whose tests are not run, by its name. The rest is then about feature files alone. */
  readonly notRunIn?: string;
  readonly message?: string;
  readonly place?: Place;
  /** From passing and failing tests alike. */
  readonly logs?: readonly TestLog[];
  /** Sentences on what was passed over, such as browser tests. */
  readonly notes?: readonly string[];
}

/** Whether a test is red that a right scorer would pass. Only such a one shows a mistake in the code. */
export const isRightlyRed = ({ failures, wrongTests = [] }: OwnTests): boolean =>
  failures.some(({ title }) => !wrongTests.some((wrong) => wrong.title === title));

/** A fault that no test caught. */
export interface Miss {
  readonly id: string;
  /** What the faulty scorer does. */
  readonly cause: string;
}

/** A test that counts. */
export interface Catcher {
  readonly title: string;
  /** Ids of faults. */
  readonly catches: readonly string[];
}

/** A test worth writing. */
export interface NextTest {
  readonly caption: string;
  /** A game that fits the caption, in a sentence. */
  readonly example: string;
  /** The missed faults that the example catches, less those of the tests before it. */
  readonly catches: readonly string[];
}

export interface Remark {
  readonly title: string;
  /** Completes "It …". */
  readonly reason: string;
  readonly place?: Place;
}

/** Tests, by the part that they play in a grade. */
export interface Sorted {
  readonly counted: readonly Catcher[];
  /** Tests that a right scorer fails. They catch nothing. */
  readonly wrongTests: readonly TestFailure[];
  readonly setAside: readonly Remark[];
  /** Tests that do not finish on some faulty scorers. They can still catch the other faults. */
  readonly stalled: readonly Remark[];
}

/** What the learner's tests would let through. */
export interface Grade extends Omit<Sorted, "counted"> {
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
  /** The one that would catch most comes first. Together they catch all that was missed. */
  readonly next: readonly NextTest[];
  /** Titles of tests that count, but caught nothing that the others did not. */
  readonly redundant: readonly string[];
}
