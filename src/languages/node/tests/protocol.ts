import type { WatchedUse } from "../../../fit/trial";
import type { Address } from "../../../fit/members";
import type { Swap } from "../../../stand-ins/swap";
import type { TestError, TestsOutput } from "../../test-runner";

/** Packages that tests may import with no install. */
export const PROVIDED = [
  "chai",
  "chai/register-should",
  "chai/register-expect",
  "chai/register-assert",
  "mocha",
  "jasmine",
  "jest",
  "@jest/globals",
  "vitest",
  "node:test",
  "bun:test",
  "timers/promises",
  "node:timers/promises",
  "fast-check",
  "bowling-kata",
];

/** The event by which the reporter for node:test passes on a result. */
export const TEST_ENDED = "bowling-kata:test-ended";

export type Framework = "mocha" | "jasmine" | "jest" | "vitest" | "node";

/** What the attempt's config files say, as far as it decides a test's result. */
export interface Settings {
  /** Whether they name a framework at all. */
  readonly isConfigured: boolean;
  /** Whether the tests were written for a browser, or for an imitation of one. */
  readonly hasPage: boolean;
  /** Whether a file sees only the names that it imports, and none of another script's. */
  readonly keepsFilesApart: boolean;
  /** Whether importing a name that is not exported is an error, as in Node's own modules. */
  readonly checksImports: boolean;
  /** In milliseconds, or for mocha also as in "1m". 0 is no limit. */
  readonly timeout?: number | string;
  /** The tests to run, by their titles, as --grep gives them. */
  readonly selection?: { readonly pattern: RegExp; readonly isInverted: boolean };
  readonly env: Readonly<Record<string, string>>;
  /** What happens to every mock before each test. */
  readonly mocks: readonly ("clearAllMocks" | "resetAllMocks" | "restoreAllMocks")[];
  /** Provided packages that are loaded first, such as "chai/register-should". */
  readonly registers: readonly string[];
  /** Jest 30 dropped the older names of its matchers. */
  readonly hasOlderMatchers: boolean;
  /** Jasmine 4 made a describe() with nothing in it an error. */
  readonly allowsEmptyBlocks: boolean;
  /** Node heeds `.only` just under --test-only. */
  readonly heedsOnly: boolean;
  /** Exercism turns each `xtest` into a `test` on submission. */
  readonly runsCrossedOut: boolean;
}

/** Files that their framework runs together, with one set of globals. */
export interface TestGroup {
  readonly framework: Framework;
  readonly settings: Settings;
  readonly setUps: readonly number[];
  readonly files: readonly number[];
  /** Whether `describe` and the rest are there without an import. */
  readonly hasGlobals: boolean;
  /** Mocha's two sets of words. */
  readonly ui: "bdd" | "tdd";
}

export interface TestsInput {
  readonly groups: readonly TestGroup[];
  /** The unit of the project's own fast-check, where ours can't stand in for it. */
  readonly fastCheck?: number;
  /** The units that only tests use. They see the stand-in. */
  readonly testSide: readonly number[];
  readonly swap?: Swap;
  /** A class or function whose use by the tests is to be written down. */
  readonly watch?: Address;
  /** Tests to leave out, by number. Leaving out all of them gives their titles. */
  readonly omit?: readonly number[] | "all";
}

export interface ChildTestsOutput extends Omit<TestsOutput, "broken"> {
  /** Files that threw while their tests were being declared. */
  readonly broken: readonly { readonly unit: number; readonly error: TestError }[];
  readonly watchedUses: WatchedUse[];
}
