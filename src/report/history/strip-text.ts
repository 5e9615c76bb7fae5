import { stagesOf } from "../../laws/stages";
import { stageTitle } from "../../practice/history/summary";
import { stageCountOf, type RunEntry } from "../../practice/journal/entry";
import type { Mark } from "../../practice/journal/strip";
import { listed, plural } from "../../words";
import type { Ink } from "../parts/ink";

const BARS = "▁▂▃▄▅▆▇█";

const KEYS: Record<Mark["kind"], string> = {
  climbing: "▁▄█ stages passed",
  broke: "▼ a stage broke",
  "no-verdict": "! no verdict",
  green: "✓ green",
};

/** Explains the marks that are shown, and no others. */
export const stripKey = (shown: readonly Mark[]): string =>
  Object.entries(KEYS)
    .flatMap(([kind, key]) => (shown.some((mark) => mark.kind === kind) ? key : []))
    .join("   ");

/** @param height from 0 to 1 */
export const bar = (height: number): string => BARS[Math.round(height * (BARS.length - 1))];

/** Stages by their titles. One slip can break them all, so a long list is cut. */
export function stageList(ids: readonly string[]): string {
  const titles = ids.map(stageTitle);
  return listed(titles.length > 3 ? [...titles.slice(0, 2), `${titles.length - 2} more`] : titles);
}

/** "3 of 9 stages", as `watch` said it. */
export function stageTally(run: RunEntry): string {
  const total = stageCountOf(run);
  const tally = `${run.passed.length} of ${plural(total, "stage")}`;
  if (run.partial) return `${tally} asked for`;
  const mayLackSome = run.stages === undefined && total < stagesOf(run.spec).length;
  return mayLackSome ? `${tally} that ran` : tally;
}

/** Each kind has a shape of its own, so the strip reads without colour too. */
export function markText({ kind, height }: Mark, ink: Ink): string {
  if (kind === "green") return ink.green("✓");
  if (kind === "broke") return ink.red("▼");
  return kind === "no-verdict" ? ink.yellow("!") : ink.cyan(bar(height));
}

/** Says nothing of the ladder: only how the learner's own tests fared. */
export function testsMarkText({ run: { tests } }: Mark, ink: Ink): string {
  if (tests === "green" || tests === "only") return ink.green("✓");
  if (tests === "red") return ink.red("✗");
  return tests === "did-not-run" ? ink.yellow("!") : ink.dim("·");
}

/** The whole strip in `room` marks at most. Each stands for a stretch of runs, and shows a break in it. */
export function squeezed(strip: readonly Mark[], room: number): readonly Mark[] {
  if (strip.length <= room) return strip;
  const edge = (index: number): number => Math.floor((index * strip.length) / room);
  return Array.from({ length: room }, (_, index) => {
    const stretch = strip.slice(edge(index), edge(index + 1));
    const broke = index < room - 1 && stretch.find(({ kind }) => kind === "broke");
    return broke || stretch.at(-1)!;
  });
}
