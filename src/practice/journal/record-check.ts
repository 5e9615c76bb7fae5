import type { AttemptPath } from "../../attempt/find/find-attempts";
import { withSandbox } from "../../attempt/sandbox";
import type { CheckOptions } from "../../spec/check";
import type { Verdict } from "../../spec/verdict";
import { choicesIn } from "../katas";
import { runOwnTests } from "../tests/own-tests";
import { NOT_GREEN } from "./entry";
import { appendToJournal, readJournal } from "./journal";
import { hintEntries, isPartial, runEntry } from "./record";

/**
 * Adds a check to the attempt's journal.
 * @returns notes for the user
 */
export async function recordCheck(
  attempt: AttemptPath,
  verdict: Verdict,
  options: CheckOptions,
  hint: 0 | 1 | 2,
): Promise<string[]> {
  const partial = isPartial(verdict, attempt.absolute, Boolean(options.topics));
  // The learner's tests take time, so they run only when green hangs on them.
  const own =
    verdict.outcome === "passed" && !partial
      ? await withSandbox((sandbox) => runOwnTests(attempt, choicesIn(options), sandbox))
      : undefined;
  const run = runEntry(verdict, own, partial);
  const hints = hintEntries(verdict, hint, readJournal(attempt.absolute)?.entries ?? []);
  const lack = run.tests && NOT_GREEN[run.tests];
  const problem = appendToJournal(attempt.absolute, run, ...hints);
  return [lack && `The spec passes, but the attempt is not green: ${lack}.`, problem].filter(
    (note) => note !== undefined,
  );
}
