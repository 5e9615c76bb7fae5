import type { Entry } from "./entry";

/** The rule for time away: a pause between two entries counts for this much at most. */
export const LONGEST_PAUSE_SECONDS = 600;

/** An entry, and where it falls on the attempt's clock. */
export interface Moment {
  readonly entry: Entry;
  /** The seconds that count since the entry before. */
  readonly gap: number;
  /** The seconds that don't. */
  readonly away: number;
  /** The seconds that count since the start. */
  readonly seconds: number;
}

/** A clock that was set back gives no negative time. */
const secondsBetween = (earlier: Entry, at: number): number =>
  Math.max(0, at - Date.parse(earlier.at)) / 1000;

export function momentsOf(entries: readonly Entry[]): Moment[] {
  let seconds = 0;
  return entries.map((entry, index) => {
    const pause = index === 0 ? 0 : secondsBetween(entries[index - 1], Date.parse(entry.at));
    const gap = Math.min(pause, LONGEST_PAUSE_SECONDS);
    return { entry, gap, away: pause - gap, seconds: (seconds += gap) };
  });
}

export interface Clock {
  /** The seconds that count so far. */
  readonly seconds: number;
  /** Whether it has stopped, to wait for the next entry. */
  readonly isPaused: boolean;
  /** Of a countdown, which goes by the wall clock. Below 0 once the time is up. */
  readonly secondsLeft?: number;
}

/** @param at the present, in milliseconds */
export function clockAt(at: number, entries: readonly Entry[], minutes?: number): Clock {
  const last = momentsOf(entries).at(-1);
  const pause = last ? secondsBetween(last.entry, at) : 0;
  return {
    seconds: (last?.seconds ?? 0) + Math.min(pause, LONGEST_PAUSE_SECONDS),
    isPaused: pause > LONGEST_PAUSE_SECONDS,
    secondsLeft: minutes && minutes * 60 - (last ? secondsBetween(entries[0], at) : 0),
  };
}
