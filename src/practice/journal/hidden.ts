import { hasRedTest, isGreen, startIn, type Entry } from "./entry";

/** A drill's failure stays out of sight until a test of the learner's is red, or they ask for it. */
export const isHidden = (entries: readonly Entry[]): boolean =>
  startIn(entries)?.drill !== undefined &&
  !entries.some(
    (it) => it.kind === "hint" || (it.kind === "run" && (hasRedTest(it) || isGreen(it))),
  );
