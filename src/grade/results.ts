import type { Rolls } from "../bowling/rules";
import type { Spec } from "../laws/specs";
import type { Place } from "../attempt/errors";
import type { Replay } from "../stand-ins/swap";
import type { Printed } from "../languages/runner";
import type { Twist } from "../twists/twists";

/** One of the learner's tests that did not pass. */
export interface TestFailure {
  /** With the titles of the blocks around it. */
  readonly title: string;
  readonly message: string;
  readonly place?: Place;
  /** For a property: the values that it failed on. */
  readonly counterexample?: string;
  /** The number of its test, and how to try those values again. */
  readonly replay?: { readonly number: number; readonly example: Replay };
  /** The legal game that a property or a scenario failed on. */
  readonly game?: Rolls;
  /** Why the list of balls that a property failed on is no legal game. */
  readonly illegal?: string;
  /** Whether a property rolled all of its examples into one game. */
  readonly sharesGame?: boolean;
  /** Of a test that a right scorer fails: it throws by a slip of its own, and contradicts no rule. */
  readonly isBroken?: boolean;
  /** Of a test that a right scorer fails: it holds under the usual rules, and only a twist contradicts it. */
  readonly isOutdated?: boolean;
}

/** What a test, or a file as it loaded, wrote to the console. */
interface TestLog extends Printed {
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
  /** Tests that can't fail, or fail by chance. They are sought with the wrong ones. */
  readonly weakTests?: readonly Remark[];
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
export const isRightlyRed = ({ failures, wrongTests = [], weakTests = [] }: OwnTests): boolean =>
  failures.some(
    ({ title }) => ![...wrongTests, ...weakTests].some((wrong) => wrong.title === title),
  );

/** A fault that no test caught. */
interface Miss {
  readonly id: string;
  /** What the faulty scorer does. */
  readonly cause: string;
  /** Whether a test got a wrong answer from it, and did not mind. */
  readonly wasPlayed: boolean;
}

/** What one property's generator made. */
export interface Generated {
  readonly title: string;
  readonly games: number;
  /** From 0 to 1, by what those games have in them, such as "strike". */
  readonly shares: Readonly<Record<string, number>>;
}

/** A test that counts. */
export interface Catcher {
  readonly title: string;
  readonly kind: "example" | "property" | "scenario" | "outline";
  /** Those that it plays on a right scorer. */
  readonly games: readonly Rolls[];
  /** How many of them one example of a property plays. */
  readonly gamesAtOnce?: number;
  /** Ids of faults. */
  readonly catches: string[];
  /** The faults that gave it a wrong answer, on which it passed all the same. */
  readonly overlooks: string[];
  /** By fault, the last game that it played before it failed. */
  readonly failedOn?: Map<string, Rolls | undefined>;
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
  /** Tests whose result varies on one right scorer. They catch nothing. */
  readonly flaky: readonly Remark[];
  /** Properties that no score can fail. */
  readonly hollow: readonly Remark[];
  readonly generated: readonly Generated[];
  /** The failures on the learner's own code, with the games of their counterexamples. */
  readonly ownFailures?: readonly TestFailure[];
}

/** What the learner's tests would let through. */
export interface Grade extends Omit<Sorted, "counted" | "ownFailures"> {
  readonly path: string;
  readonly spec: Spec;
  readonly twist?: Twist;
  /** Why there is no grade: no tests, tests that can't be run, or none that count. */
  readonly problem?: string;
  /** The name of the export that was swapped. */
  readonly graded?: string;
  readonly own: OwnTests;
  /** How many tests count towards the grade. */
  readonly counted: number;
  readonly catchers: readonly Catcher[];
  /** Ids of faults. */
  readonly caught: readonly string[];
  readonly missed: readonly Miss[];
  /** Each completes "Your games never have …". */
  readonly lacking: readonly string[];
  /** The one that would catch most comes first. Together they catch all that was missed. */
  readonly next: readonly NextTest[];
  /** Titles of tests that count, but caught nothing that the others did not. */
  readonly redundant: readonly string[];
}
