// How a language runs an attempt's own tests: on its own code, or with a stand-in for the scorer.
import type { Place } from "../attempt/errors";
import type { Address } from "../fit/members";
import type { Replay, Swap } from "../stand-ins/swap";
import type { ScorerUse } from "../stand-ins/usage";
import type { Printed } from "./runner";

export const TESTS_SECONDS = 60;

/** The tests' side of an attempt. */
export interface TestSuite {
  /** Undefined if no file declares a test. */
  readonly runner?: TestRunner;
  readonly features: readonly string[];
  /** Set if it defines steps for its features, perhaps with the command that runs them on those. */
  readonly ownSteps?: { readonly command?: string };
  /** Sentences on what was passed over. */
  readonly notes: readonly string[];
}

export interface TestRunner {
  /** The learner's files that the tests import, directly or through each other. */
  readonly imported: readonly string[];
  /** The interview style's `bowlingScore`, if the code has one. */
  readonly interviewFunction?: Address;
  /** A sentence on a guess that was made, to be shown if it may be why a test failed. */
  readonly guess?: string;
  /**
   * @param omit tests to leave out, by number
   * @throws TestsStopped
   */
  run(options?: { swap?: Swap; omit?: readonly number[] }): Promise<TestsOutput>;
  /** Where a test failed. Failing that, where it is declared. */
  placeOf(result: Pick<TestResult, "name" | "error">): Place | undefined;
  isTestFile(file: string | undefined): boolean;
  close?(): void;
}

/** Why tests could not be run to their end. */
export interface Trouble {
  readonly message: string;
  readonly place?: Place;
}

/** The process that ran the tests had to be ended. */
export class TestsStopped extends Error {
  constructor(
    /** Finding the words may take another run. */
    readonly describe: () => Promise<Trouble>,
    /** The test that was running, if it is to blame. */
    readonly test?: { readonly number: number; readonly isEndless: boolean },
  ) {
    super("The tests were stopped.");
  }
}

export interface TestError {
  readonly message: string;
  readonly stack?: string;
  /** The value that an assertion rejected, if it says so and that is a number. */
  readonly actual?: number;
  readonly expected?: number;
  /** A "crash" is an error of the language's own, such as a TypeError. */
  readonly kind: "assertion" | "refusal" | "unsupported" | "timeout" | "crash" | "other";
  /** For a property: the values that it failed on, as a list. */
  readonly counterexample?: string;
  readonly replay?: Replay;
}

/** Stands for a failure that is no one test's, such as a hook's. */
export const NO_TEST = -1;

export interface TestResult {
  /** The same in every run of one suite. */
  readonly number: number;
  /** With the titles of the blocks around it. */
  readonly title: string;
  /** Its own title alone. */
  readonly name: string;
  readonly status: "passed" | "failed" | "skipped";
  readonly error?: TestError;
  readonly usage: ScorerUse;
  readonly printed?: Printed;
}

export interface TestsOutput {
  readonly results: readonly TestResult[];
  readonly hasOnly: boolean;
  /** Files that threw while their tests were being declared. */
  readonly broken: readonly (Trouble & { readonly file: string })[];
  /** What was printed while no test ran. */
  readonly printed: Printed;
}
