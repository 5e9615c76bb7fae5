import type { AttemptPath } from "../attempt/find/find-attempts";
import { check, type CheckOptions } from "../spec/check";
import type { Verdict } from "../spec/verdict";
import type { Task } from "./pool";

/** The ordinary check, as one of many. */
export const CHECK: Task<AttemptPath, CheckOptions, Verdict> = {
  name: "check",
  run: (attempt, options, sandbox) =>
    check(attempt, options, sandbox).catch((error: Error) => {
      // Among a thousand attempts, the user needs to know which one to leave out.
      if (error.name !== "UsageError") error.message = `On ${attempt.path}: ${error.message}`;
      throw error;
    }),
};
