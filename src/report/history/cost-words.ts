import type { FileChange } from "../../practice/history/changes";
import type { Cost } from "../../practice/history/cost";
import { count, plural } from "../../words";

export const NO_COST =
  "What the change cost is not known: the code from before or after it is not at hand.";

export const linesIn = (changes: readonly FileChange[], which: "added" | "removed"): number =>
  changes.reduce((lines, change) => lines + change[which], 0);

function touched(changes: readonly FileChange[]): string {
  if (changes.length === 0) return "no change";
  const [added, removed] = [linesIn(changes, "added"), linesIn(changes, "removed")];
  return `${plural(added, "line")} added and ${count(removed)} removed, in ${plural(changes.length, "file")}`;
}

export const costSentence = ({ source, tests }: Cost): string =>
  `In the scorer, ${touched(source)}. In its tests, ${touched(tests)}.`;
