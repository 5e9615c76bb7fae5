// An attempt's runs, each with the code that was checked.
import { momentsOf } from "../journal/clock";
import { startIn, type Entry } from "../journal/entry";
import type { Snapshot } from "../journal/snapshot";
import { SnapshotStore } from "../journal/snapshot-store";
import { stripOf, type Mark } from "../journal/strip";
import { timedRunsIn } from "./red-spells";

export interface Step extends Mark {
  /** Counted from 1. */
  readonly number: number;
  /** Whole seconds on the attempt's clock: since the start, and since the step before. */
  readonly at: number;
  readonly seconds: number;
  /** Undefined if it was not kept, or is no longer whole. */
  readonly code?: Snapshot;
  /** It has code, which an anonymous page may not show. */
  readonly isLeftOut?: boolean;
}

/** Of a twist: the copy that it began as. */
export function startingCodeOf(entries: readonly Entry[], folder: string): Snapshot | undefined {
  const name = startIn(entries)?.snapshot;
  return name === undefined ? undefined : new SnapshotStore(folder).read(name);
}

export function stepsOf(entries: readonly Entry[], folder: string): Step[] {
  const store = new SnapshotStore(folder);
  const times = timedRunsIn(momentsOf(entries)).map(({ at }) => Math.round(at));
  return stripOf(entries).map((mark, index) => ({
    ...mark,
    number: index + 1,
    at: times[index],
    seconds: times[index] - (times[index - 1] ?? 0),
    code: mark.run.snapshot === undefined ? undefined : store.read(mark.run.snapshot),
  }));
}
