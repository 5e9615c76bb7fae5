import { firstFailedStage, type Status, type Verdict } from "../../check/verdict";
import type { OwnTests } from "../../grade/results";
import { rememberedIn } from "../katas";
import { now, type Entry, type HintEntry, type RunEntry } from "./entry";

/** Whether a check asked less than the attempt's own spec does. Strict asks all that classic asks. */
export function isPartial({ spec }: Verdict, folder: string, hasTopics: boolean): boolean {
  const own = rememberedIn(folder).spec ?? "classic";
  return hasTopics || !(spec === own || (spec === "strict" && own === "classic"));
}

export function runEntry(verdict: Verdict, own: OwnTests | undefined, partial: boolean): RunEntry {
  const { spec, outcome, stages } = verdict;
  const idsOf = (wanted: Status): string[] =>
    stages.filter(({ status }) => status === wanted).map(({ id }) => id);
  const failure = firstFailedStage(verdict)?.failure;
  return {
    ...{ kind: "run", at: now(), spec, outcome },
    passed: idsOf("passed"),
    failed: idsOf("failed"),
    cause: failure?.kind === "game" ? failure.cause?.id : undefined,
    tests: own?.hasOnly && ["green", "none"].includes(own.status) ? "only" : own?.status,
    partial: partial || undefined,
  };
}

/** The entry for a hint on the earliest failure. One that was seen before is not counted again. */
export function hintEntries(
  verdict: Verdict,
  level: 0 | 1 | 2,
  earlier: readonly Entry[],
): HintEntry[] {
  const stage = firstFailedStage(verdict)?.id;
  if (!stage || level === 0 || verdict.outcome !== "failed") return [];
  const isKnown = earlier.some(
    (entry) => entry.kind === "hint" && entry.stage === stage && entry.level >= level,
  );
  return isKnown ? [] : [{ kind: "hint", at: now(), stage, level }];
}
