import type { CheckOptions, Verdict } from "../../check/verdict";
import { runOwnTests } from "../../grade/own-tests";
import type { AttemptPath } from "../../runner/find/find-attempts";
import { choicesIn } from "../../runner/find/layout";
import { withSandbox } from "../../runner/node/sandbox";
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
