import * as v from "valibot";
import { SPECS } from "../../laws/specs";
import { CONSTRAINTS, STYLES } from "../../attempt/kata-json";
import { TWISTS } from "../../twists/twists";

export const FORMAT = 1;

const at = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const stageIds = v.array(v.string());
const twist = v.optional(v.picklist(TWISTS));
/** The name of some code. A bad one costs the entry its code, and no more. */
const snapshot = v.fallback(v.optional(v.string()), undefined);

const START = v.object({
  kind: v.literal("start"),
  at,
  style: v.picklist(STYLES),
  spec: v.picklist(SPECS),
  constraint: v.optional(v.picklist(CONSTRAINTS)),
  /** Its id, unless it is the kata's own TypeScript. */
  language: v.optional(v.string()),
  /** The seed of a drill. */
  drill: v.optional(count),
  twist,
  /** Of a twist: the copy that it began as. */
  snapshot,
});

const RUN = v.object({
  kind: v.literal("run"),
  at,
  spec: v.picklist(SPECS),
  outcome: v.picklist(["passed", "failed", "stopped", "unloadable"]),
  /** In teaching order. A stage that did not run is in neither list, nor is one that a drill hides. */
  passed: stageIds,
  failed: stageIds,
  /** How many there were, with those that did not run. Earlier releases left it out. */
  stages: v.fallback(v.optional(count), undefined),
  /** The fault behind the earliest failure. */
  cause: v.optional(v.string()),
  /**
   * The learner's own tests, if they were asked about.
   * - "only": they pass, but an `.only` is left.
   * - "elsewhere": they are in a language whose tests the learner runs.
   */
  tests: v.optional(v.picklist(["green", "red", "only", "none", "did-not-run", "elsewhere"])),
  /** How many of them passed or failed. */
  testsRun: v.optional(count),
  /** They are red, but only those that a right scorer fails too. */
  wronglyRed: v.optional(v.boolean()),
  /** Less was asked than the attempt's own spec asks. */
  partial: v.optional(v.boolean()),
  /** Of the generated games. */
  seed: v.fallback(v.optional(v.number()), undefined),
  twist,
  /** The code that was checked. */
  snapshot,
});

const HINT = v.object({
  kind: v.literal("hint"),
  at,
  stage: v.string(),
  /** 0: a drill's failure, shown before any test was red. 1: the question. 2: the answer too. */
  level: v.picklist([0, 1, 2]),
});

const GRADE = v.object({
  kind: v.literal("grade"),
  at,
  caught: count,
  total: count,
  /** How many tests expect a wrong score. */
  wrongTests: count,
  /** How many of the tests that count are properties. */
  properties: v.optional(count),
  /** Only in a lesson. */
  met: v.optional(v.boolean()),
});

const ENTRY = v.variant("kind", [START, RUN, HINT, GRADE]);

type StartEntry = v.InferOutput<typeof START>;
export type RunEntry = v.InferOutput<typeof RUN>;
export type HintEntry = v.InferOutput<typeof HINT>;
export type GradeEntry = v.InferOutput<typeof GRADE>;
export type Entry = v.InferOutput<typeof ENTRY>;

/** The present moment, for an entry's `at`. */
export const now = (): string => new Date().toISOString();

export const lineOf = (entry: Entry): string => `${JSON.stringify({ format: FORMAT, ...entry })}\n`;

/** "newer" is a line of a later format; "unreadable" is a torn or foreign one. */
export function entryIn(line: string): Entry | "newer" | "unreadable" {
  let value: { format?: unknown } | null;
  try {
    value = JSON.parse(line);
  } catch {
    return "unreadable";
  }
  if (typeof value?.format === "number" && value.format > FORMAT) return "newer";
  const parsed = v.safeParse(ENTRY, value);
  return parsed.success && value?.format === FORMAT ? parsed.output : "unreadable";
}

export const runsIn = (entries: readonly Entry[]): RunEntry[] =>
  entries.filter((entry) => entry.kind === "run");

export const startIn = (entries: readonly Entry[]): StartEntry | undefined =>
  entries.find((entry) => entry.kind === "start");

/** As `watch` counts them. An older entry knows only of those that ran. */
export const stageCountOf = ({ stages, passed, failed }: RunEntry): number =>
  stages ?? passed.length + failed.length;

/** Whether a test of the learner's showed a mistake in their code. */
export const hasRedTest = ({ tests, wronglyRed }: RunEntry): boolean =>
  tests === "red" && !wronglyRed;

/** The whole spec passes, and so do the learner's tests, if there are any that we can run. */
export const isGreen = ({ outcome, partial, tests }: RunEntry): boolean =>
  outcome === "passed" && !partial && tests !== undefined && !NOT_GREEN[tests];

/** How the learner's tests can keep an attempt from green. */
export const NOT_GREEN: Partial<Record<NonNullable<RunEntry["tests"]>, string>> = {
  red: "your tests are red",
  only: "an .only is left in your tests",
  "did-not-run": "your tests did not run",
};
