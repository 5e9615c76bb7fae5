import type { Change, Standing } from "../../practice/watch/standing";
import type { WatchView } from "../../report/watch-text";

/** Why a display is asked to show: the standing changed, the view did, or time passed. */
export type Occasion = Change | "view" | "hint" | "tick";

/** Where a watch is shown: a screen, a log, or lines of JSON. */
export interface Display {
  show(occasion: Occasion, standing: Standing, view: WatchView): void;
  scroll?(lines: number): void;
  /** Leaves the terminal as it was found. */
  close?(standing: Standing, view: WatchView): void;
}
