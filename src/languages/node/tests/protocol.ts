import type { Spec } from "../../../laws/specs";
import type { Target } from "../program";
import type { Printed } from "../../runner";

/** Packages that tests may import with no install. */
export const PROVIDED = [
  ...["chai", "chai/register-should", "chai/register-expect", "chai/register-assert"],
  ...["mocha", "jasmine", "jest", "@jest/globals", "vitest", "node:test", "bun:test"],
  ...["timers/promises", "node:timers/promises"],
  ...["fast-check", "bowling-kata"],
];

/** The export that is swapped. */
export type Graded =
  | { readonly kind: "scorer"; readonly target: Target }
  | { readonly kind: "function"; readonly unit: number };

export const unitOf = (graded: Graded): number =>
  graded.kind === "scorer" ? graded.target.reach.unit : graded.unit;

export interface Swap {
  readonly graded: Graded;
  readonly spec: Spec;
  /** A fault's id, or one of two right scorers that differ in all that the spec leaves open. */
  readonly standIn: string;
  /** A test that asks for more scores than this is taken to be in an endless loop, and is ended. */
  readonly mostScores: number;
}

export const RIGHT = "right";
export const ALSO_RIGHT = "also-right";

export type Framework = "mocha" | "jasmine" | "jest" | "vitest" | "node";

/** What the attempt's config files say, as far as it decides a test's result. */
export interface Settings {
  /** Whether they name a framework at all. */
  readonly isConfigured: boolean;
  /** Whether the tests were written for a browser, or for an imitation of one. */
  readonly hasPage: boolean;
  readonly timeoutMs?: number;
  /** What happens to every mock before each test. */
  readonly mocks: readonly ("clearAllMocks" | "resetAllMocks" | "restoreAllMocks")[];
  /** Provided packages that are loaded first, such as "chai/register-should". */
  readonly registers: readonly string[];
  /** Jest 30 dropped the older names of its matchers. */
  readonly hasOlderMatchers: boolean;
  /** Jasmine 4 made a describe() with nothing in it an error. */
  readonly allowsEmptyBlocks: boolean;
}

/** Files that their framework runs together, with one set of globals. */
export interface Group {
  readonly framework: Framework;
  readonly setUps: readonly number[];
  readonly files: readonly number[];
  /** Whether `describe` and the rest are there without an import. */
  readonly hasGlobals: boolean;
  /** Mocha's two sets of words. */
  readonly ui: "bdd" | "tdd";
}

export interface TestsInput {
  readonly groups: readonly Group[];
  readonly settings: Settings;
  /** The units that only tests use. They see the stand-in. */
  readonly testSide: readonly number[];
  readonly swap?: Swap;
  /** Tests to leave out, by number. Leaving out all of them gives their titles. */
  readonly omit?: readonly number[] | "all";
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
  /** How many it asked for in all. */
  asked: number;
}

export interface TestError {
  readonly message: string;
  readonly stack?: string;
  /** The value that an assertion rejected, if it says so and that is a number. */
  readonly actual?: number;
  readonly expected?: number;
  /** A "crash" is an error of the language's own, such as a TypeError. */
  readonly kind: "assertion" | "refusal" | "unsupported" | "timeout" | "crash" | "other";
  /** For a property: the values that it failed on, as fast-check writes them. */
  readonly counterexample?: string;
}

/** Stands for a failure that is no one test's, such as a hook's. */
export const NO_TEST = -1;

export interface TestResult {
  /** The same in every run of one program. */
  readonly number: number;
  /** With the titles of the blocks around it. */
  readonly title: string;
  /** Its own title alone. */
  readonly name: string;
  readonly status: "passed" | "failed" | "skipped";
  readonly error?: TestError;
  readonly usage: Usage;
  readonly printed?: Printed;
}

export interface TestsOutput {
  readonly results: readonly TestResult[];
  readonly hasOnly: boolean;
  /** Files that threw while their tests were being declared. */
  readonly broken: readonly { readonly unit: number; readonly error: TestError }[];
  /** What was printed while no test ran. */
  readonly printed: Printed;
}
