import { CHECK } from "../check/check-task";
import { inPool, lanesFor } from "../check/pool";
import type { CheckOptions, Verdict } from "../check/verdict";
import type { AttemptPath } from "../runner/find/find-attempts";
import { count } from "../words";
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
