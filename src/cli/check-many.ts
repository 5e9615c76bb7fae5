import { CHECK } from "../check/check-task";
import { inPool, lanesFor } from "../check/pool";
import type { CheckOptions, Verdict } from "../check/verdict";
import type { AttemptPath } from "../attempt/layout";
import { count } from "../words";
import { replayFlags, type JudgingFlags } from "./options";
import type { ProgressBar } from "./progress";
import { isCode } from "../languages/locate";

/** The flags that give one of many attempts the same verdict alone. A loose file must still not borrow. */
export function flagsForOne(
  { path, absolute }: AttemptPath,
  flags: JudgingFlags & { each?: boolean },
  { withoutCommand }: Pick<CheckOptions, "withoutCommand"> = {},
): string[] {
  const command = withoutCommand?.includes(absolute) ? undefined : flags.command;
  return [...replayFlags({ ...flags, command }), ...(flags.each && isCode(path) ? ["--each"] : [])];
}

/** Shows that none of many attempts is done, and gives what moves the bar on. */
export function countingOn(bar: ProgressBar, total: number): (done: number) => void {
  const show = (done: number): void =>
    bar.update({ stage: `${count(done)} of ${count(total)} attempts`, done, total });
  show(0);
  return show;
}

/** Checks many attempts with one seed, on several cores. */
export function checkMany(
  attempts: readonly AttemptPath[],
  options: CheckOptions,
  bar: ProgressBar,
): Promise<Verdict[]> {
  const total = attempts.length;
  return inPool(CHECK, attempts, options, countingOn(bar, total), lanesFor(total, options.types));
}
