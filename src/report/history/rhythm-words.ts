import { FEWEST_CYCLES, type Rhythm } from "../../practice/history/rhythm";
import type { Summary } from "../../practice/history/summary";
import { plural } from "../../words";
import { stageList } from "./strip-text";
import { duration } from "../parts/time-words";

export const RHYTHM_RULE = `A cycle is your tests going from red to green, as watch saw it. Test-first is ${FEWEST_CYCLES} cycles or more (1 in a drill or twist), and a red test before each gain of stages.`;

/** Follows a record. */
export const testFirstWords = ({ rhythm }: Summary): string =>
  rhythm ? `, ${rhythm.isTestFirst ? "" : "not "}test-first` : ", tests not watched";

function whyNot({ untested }: Rhythm, { isDrill }: Summary): string {
  if (isDrill) return "no test was seen to fail before the mend";
  return untested.length > 0
    ? `no red test was seen before ${stageList(untested)} passed`
    : `that takes ${FEWEST_CYCLES} cycles or more`;
}

export function cyclesSentence({ rhythm }: Summary): string {
  if (!rhythm) return "";
  const { cycles, longestRedSeconds } = rhythm;
  const red =
    longestRedSeconds > 0 ? `; the longest time in red was ${duration(longestRedSeconds)}` : "";
  return `${plural(cycles, "red-to-green cycle")}${red}.`;
}

/** For an attempt that has been green. */
export function testFirstSentence(summary: Summary): string {
  const { rhythm } = summary;
  if (!rhythm) return "";
  return rhythm.isTestFirst
    ? "You worked test-first."
    : `Not test-first: ${whyNot(rhythm, summary)}.`;
}
