import {
  firstFailedStage,
  type CheckOptions,
  type Status,
  type Verdict,
} from "../../check/verdict";
import { isRightlyRed, type Grade, type OwnTests } from "../../grade/results";
import { isHidden } from "./hidden";
import { rememberedIn } from "../../attempt/choices";
import { now, type Entry, type GradeEntry, type HintEntry, type RunEntry } from "./entry";

/** Whether a check asked less than the attempt's own spec does. Strict asks all that classic asks. */
export function isPartial(
  { spec, twist }: Verdict,
  folder: string,
  options: CheckOptions,
): boolean {
  const { spec: own = "classic", twist: ownTwist, constraint } = rememberedIn(folder);
  if (options.topics || twist !== ownTwist) return true;
  if (constraint && options.constraint && options.constraint !== constraint) return true;
  return !(twist || spec === own || (spec === "strict" && own === "classic"));
}

function testsFields(
  own: OwnTests | undefined,
): Pick<RunEntry, "tests" | "testsRun" | "wronglyRed"> {
  if (!own) return {};
  const { status, hasOnly, passed, failures, notRunIn } = own;
  if (notRunIn && ["green", "none"].includes(status)) return { tests: "elsewhere" };
  const tests = hasOnly && ["green", "none"].includes(status) ? "only" : status;
  const wronglyRed = (status === "red" && !isRightlyRed(own)) || undefined;
  return { tests, testsRun: passed + failures.length, wronglyRed };
}

/** What one run found. */
export interface Findings {
  readonly verdict: Verdict;
  readonly seed: number;
  /** Unless the learner's tests were not run. */
  readonly own?: OwnTests;
  readonly partial: boolean;
}

export function runEntry(findings: Findings, earlier: readonly Entry[]): RunEntry {
  const { verdict, seed, own, partial } = findings;
  const { spec, twist, outcome, stages } = verdict;
  const idsOf = (wanted: Status): string[] =>
    stages.filter(({ status }) => status === wanted).map(({ id }) => id);
  const failure = firstFailedStage(verdict)?.failure;
  const run: RunEntry = {
    kind: "run",
    at: now(),
    spec,
    twist,
    outcome,
    passed: idsOf("passed"),
    failed: idsOf("failed"),
    stages: stages.length,
    cause: failure?.kind === "game" ? failure.cause?.id : undefined,
    ...testsFields(own),
    partial: partial || undefined,
    seed,
  };
  // The journal lies in the drill's folder, and `history` reads it out.
  return isHidden([...earlier, run]) ? { ...run, passed: [], failed: [], cause: undefined } : run;
}

/**
 * The entry for showing the earliest failure with this much of a hint. One that was seen before is
 * not counted again, and the bare failure counts only in a drill that was hiding it.
 */
export function hintEntries(
  verdict: Verdict,
  level: 0 | 1 | 2,
  earlier: readonly Entry[],
): HintEntry[] {
  const stage = firstFailedStage(verdict)?.id;
  if (!stage || verdict.outcome !== "failed" || (level === 0 && !isHidden(earlier))) return [];
  const isKnown = earlier.some(
    (entry) => entry.kind === "hint" && entry.stage === stage && entry.level >= level,
  );
  return isKnown ? [] : [{ kind: "hint", at: now(), stage, level }];
}

export const gradeEntry = (
  { caught, missed, wrongTests, catchers }: Grade,
  met?: boolean,
): GradeEntry => ({
  kind: "grade",
  at: now(),
  caught: caught.length,
  total: caught.length + missed.length,
  wrongTests: wrongTests.length,
  properties: catchers.filter(({ kind }) => kind === "property").length,
  met,
});
