import type { Moment } from "../journal/clock";
import type { RunEntry } from "../journal/entry";

/** A run, and its seconds from the start. */
interface TimedRun {
  readonly run: RunEntry;
  readonly at: number;
}

export const timedRunsIn = (moments: readonly Moment[]): TimedRun[] =>
  moments.flatMap(({ entry, seconds }) =>
    entry.kind === "run" ? { run: entry, at: seconds } : [],
  );

/** A time in which the learner's tests were red. */
interface RedSpell<Run extends TimedRun> {
  readonly seconds: number;
  /** The run that turned them green, unless they are red still. */
  readonly endedBy?: Run;
}

export function redSpellsIn<Run extends TimedRun>(runs: readonly Run[]): RedSpell<Run>[] {
  const spells: RedSpell<Run>[] = [];
  let since: number | undefined;
  for (const timed of runs) {
    const { tests } = timed.run;
    if (tests === "red") since ??= timed.at;
    if (since === undefined || (tests !== "green" && tests !== "only")) continue;
    spells.push({ seconds: Math.round(timed.at - since), endedBy: timed });
    since = undefined;
  }
  return since === undefined
    ? spells
    : [...spells, { seconds: Math.round(runs.at(-1)!.at - since) }];
}
