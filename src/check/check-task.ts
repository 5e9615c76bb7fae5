import type { AttemptPath } from "../attempt/layout";
import { choicesIn } from "../attempt/choices";
import { check, unplayed } from "./check";
import type { Task } from "./pool";
import { timed, type Timed } from "./timed";
import type { CheckOptions, Verdict } from "./verdict";

/** The ordinary check, as one of many. If the harness fails on one attempt, the others go on. */
export const CHECK: Task<AttemptPath, CheckOptions, Verdict & Timed> = {
  name: "check",
  run: (attempt, options, sandbox) =>
    timed(() => check(attempt, options, sandbox)).catch((error: Error): Verdict => {
      if (error.name === "UsageError") throw error;
      sandbox.discard();
      return {
        ...unplayed(attempt, choicesIn(options), options),
        outcome: "stopped",
        message: `The harness itself failed on this attempt, so there is no verdict: ${error.message}`,
        harnessFailure: error.stack ?? error.message,
      };
    }),
};
