import type { CodeFinding } from "../../languages/language";
import type { Verdict } from "../../check/verdict";
import { isRightlyRed, type OwnTests } from "../../grade/results";
import { isHidden } from "../journal/hidden";
import type { Debrief } from "../history/debrief";
import type { Entry } from "../journal/entry";

/** All that is known of a watched attempt. The verdict and the tests are always of one run. */
export interface WatchState {
  readonly path: string;
  readonly isRunning: boolean;
  readonly entries: readonly Entry[];
  /** The length of its countdown. */
  readonly minutes?: number;
  readonly verdict?: Verdict;
  /** The stages that fail now, and passed in an earlier run. */
  readonly regressed: readonly string[];
  readonly own?: OwnTests;
  readonly typeErrors: readonly CodeFinding[];
  readonly isGreen: boolean;
  /** Whether less is asked than the attempt's own spec asks, so that it can't go green. */
  readonly isPartial: boolean;
  readonly debrief?: Debrief;
  /** Why the last run came to nothing. */
  readonly trouble?: string;
  /** About the journal and the watching, rather than the code. */
  readonly notes: readonly string[];
}

/** What has just changed. "settled" ends a run that came to a verdict. */
export type StageChange =
  "running" | "verdict" | "tests" | "settled" | "line" | "types" | "notes" | "trouble";

/** Whether a drill's failure is still out of sight. The run under way is not in the entries yet. */
export const hidesFailure = ({ entries, own, verdict }: WatchState): boolean =>
  isHidden(entries) && !(own && isRightlyRed(own)) && verdict?.outcome !== "passed";

export function regressedIn({ spec, twist, stages }: Verdict, earlier: readonly Entry[]): string[] {
  const hasPassed = (stage: string): boolean =>
    earlier.some(
      (it) =>
        it.kind === "run" && it.spec === spec && it.twist === twist && it.passed.includes(stage),
    );
  return stages
    .filter(({ id, status }) => status === "failed" && hasPassed(id))
    .map(({ id }) => id);
}
