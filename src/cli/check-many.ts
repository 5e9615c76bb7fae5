import type { AttemptPath } from "../attempt/find/find-attempts";
import type { CheckOptions } from "../spec/check";
import type { Verdict } from "../spec/verdict";
import { count } from "../spec/words";
import { CHECK } from "../workshop/check-task";
import { inPool, lanesFor } from "../workshop/pool";
import type { ProgressBar } from "./progress";

/** Checks many attempts with one seed, on several cores. */
export function checkMany(
  attempts: readonly AttemptPath[],
  options: CheckOptions,
  bar: ProgressBar,
): Promise<Verdict[]> {
  const total = attempts.length;
  const show = (done: number): void =>
    bar.update({ stage: `${count(done)} of ${count(total)} attempts`, done, total });
  show(0);
  return inPool(CHECK, attempts, options, show, lanesFor(total, options.types));
}
