// What a step of the journal did, for the terminal and the review page alike.
import { linesTouched, type FileChange } from "../../practice/history/changes";
import type { Replayed } from "../../practice/history/replay";
import { stageTitle } from "../../practice/history/summary";
import type { RunEntry } from "../../practice/journal/entry";
import { listed, plural } from "../../words";
import { duration } from "../parts/time-words";

const TESTS: Record<NonNullable<RunEntry["tests"]>, string> = {
  green: "green",
  red: "red",
  only: "green, with an .only",
  none: "none",
  "did-not-run": "could not be run",
  elsewhere: "not run by the harness",
};

/** One thing that is known of a step. */
export interface StepFact {
  readonly title: string;
  readonly text: string;
  readonly tone?: "passed" | "failed";
}

function testsFact({ run: { tests }, testsBefore }: Replayed): StepFact {
  if (!tests) return { title: "Tests", text: "not run" };
  const before = testsBefore && testsBefore !== tests ? ` (before: ${TESTS[testsBefore]})` : "";
  const tone = tests === "green" ? "passed" : tests === "red" ? "failed" : undefined;
  return { title: "Tests", text: TESTS[tests] + before, tone };
}

function specFact({ run: { outcome, passed, failed, partial } }: Replayed): StepFact {
  const title = "Spec";
  if (outcome === "stopped") return { title, text: "no verdict: the code was stopped" };
  if (outcome === "unloadable") return { title, text: "no verdict: the code did not load" };
  if (outcome === "passed")
    return { title, text: partial ? "the stages asked for pass" : "passes", tone: "passed" };
  if (failed.length > 0)
    return { title, text: `fails first at ${stageTitle(failed[0])}`, tone: "failed" };
  return { title, text: passed.length > 0 ? "not checked in full" : "the slip is not found yet" };
}

export function factsOf(step: Replayed): StepFact[] {
  const { won, broke, seconds, at, number } = step;
  const stages = (title: string, ids: readonly string[], tone: StepFact["tone"]): StepFact[] =>
    ids.length > 0 ? [{ title, text: listed(ids.map(stageTitle)), tone }] : [];
  const fromStart = `${duration(at)} from the start`;
  return [
    testsFact(step),
    specFact(step),
    ...stages("Won", won, "passed"),
    ...stages("Lost", broke, "failed"),
    { title: "Time", text: number > 1 ? `${duration(seconds)}, and ${fromStart}` : fromStart },
  ];
}

/** Why a step is worth a discussion. Each completes "It …". */
export function reasonsToDiscuss(step: Replayed): string[] {
  const { broke, isLargest, changes = [], secondsInRed } = step;
  return [
    broke.length > 0 && `broke ${broke.length > 1 ? `${broke.length} stages` : "a stage"}`,
    isLargest && `is the largest step (${plural(linesTouched(changes), "line")})`,
    secondsInRed !== undefined && `ended the longest time in red (${duration(secondsInRed)})`,
  ].filter((reason) => reason !== false);
}

/** What must be said before the diff, or in place of it. */
export function codeRemark({
  changes,
  since,
  number,
  run,
  isLeftOut,
}: Replayed): string | undefined {
  if (isLeftOut)
    return "The code of this run is left out: its comments could not be told from its code.";
  if (!changes && run.snapshot === undefined) return "No code was kept for this run.";
  if (!changes) return "The code of this run is missing or damaged.";
  if (since === undefined) return "This is the first run with code, so all of it is shown.";
  const earlier = since === number - 1 ? "the run before" : `run ${since}, the last one with code`;
  const from = since === 0 ? "the start" : earlier;
  if (changes.length === 0) return `The attempt's own code did not change since ${from}.`;
  return since === number - 1 ? undefined : `These are the changes since ${from}.`;
}

/** "game.ts (new) +12 -0". */
export function changeTitle({ file, kind, was, added, removed }: FileChange): string {
  if (kind === "renamed") return `${file} (renamed from ${was})`;
  return `${file}${kind === "changed" ? "" : ` (${kind})`} +${added} -${removed}`;
}
