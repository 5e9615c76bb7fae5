import type { StageChange, WatchState } from "../../practice/watch/watch-state";
import type { WatchView } from "../../report/watch/watch-text";

/** Why a display is asked to show: the state changed, the view did, or time passed. */
export type Occasion = StageChange | "view" | "hint" | "tick";

/** Where a watch is shown: a screen, a log, or lines of JSON. */
export interface Display {
  show(occasion: Occasion, state: WatchState, view: WatchView): void;
  scroll?(lines: number): void;
  /** Leaves the terminal as it was found. */
  close?(state: WatchState, view: WatchView): void;
}
