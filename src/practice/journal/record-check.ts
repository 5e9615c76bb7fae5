import type { CheckOptions, Verdict } from "../../check/verdict";
import type { AttemptPath } from "../../attempt/layout";
import { choicesIn } from "../../attempt/choices";
import { withSandbox } from "../../languages/sandbox";
import { isHidden } from "./hidden";
import { NOT_GREEN, isGreen, runsIn } from "./entry";
import { appendToJournal, readJournal } from "./journal";
import { hintEntries, isPartial, runEntry } from "./record";
import { runOwnTests } from "../../grade/own-tests";
import type { OwnTests } from "../../grade/results";

function redNote({ failures: [first, ...others], wrongTests = [] }: OwnTests): string | undefined {
  if (!first) return undefined;
  const more =
    others.length > 0 ? ` So ${others.length > 1 ? "are" : "is"} ${others.length} more.` : "";
  const { message } = wrongTests.find(({ title }) => title === first.title) ?? first;
  return `Your test "${first.title}" is red: ${message.replace(/\.$/, "")}.${more}`;
}

/**
 * Adds a check to the attempt's journal.
 * @returns notes for the user, and whether the attempt has just turned green for the first time
 */
export async function recordCheck(
  attempt: AttemptPath,
  verdict: Verdict,
  options: CheckOptions,
  hint: 0 | 1 | 2,
): Promise<{ notes: string[]; isFirstGreen: boolean }> {
  const partial = isPartial(verdict, attempt.absolute, Boolean(options.topics));
  const earlier = readJournal(attempt.absolute)?.entries ?? [];
  const mayBeGreen = verdict.outcome === "passed" && !partial;
  // The learner's tests take time, so they run only when green, or a drill's hint, hangs on them.
  const own =
    mayBeGreen || isHidden(earlier)
      ? await withSandbox((sandbox) =>
          runOwnTests(attempt, choicesIn(options), sandbox, !mayBeGreen),
        )
      : undefined;
  const run = runEntry(verdict, own, partial, earlier);
  const hints = hintEntries(verdict, hint, [...earlier, run]);
  const lack = mayBeGreen && run.tests ? NOT_GREEN[run.tests] : undefined;
  const problem = appendToJournal(attempt.absolute, run, ...hints);
  const notes = [
    lack && `The spec passes, but the attempt is not green: ${lack}.`,
    own && redNote(own),
    problem,
  ];
  return {
    notes: notes.filter((note) => note !== undefined),
    isFirstGreen: !problem && isGreen(run) && !runsIn(earlier).some(isGreen),
  };
}
