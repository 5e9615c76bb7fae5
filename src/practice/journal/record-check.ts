import type { CheckOptions, Verdict } from "../../check/verdict";
import type { AttemptPath } from "../../attempt/layout";
import { choicesIn } from "../../attempt/choices";
import { withSandbox } from "../../languages/sandbox";
import { isHidden } from "./hidden";
import { NOT_GREEN, isGreen, runsIn } from "./entry";
import { Logbook } from "./logbook";
import { hintEntries, isPartial } from "./record";
import { runOwnTests } from "../../grade/own-tests";
import type { OwnTests } from "../../grade/results";

function redNote({ failures: [first, ...others], wrongTests = [] }: OwnTests): string | undefined {
  if (!first) return undefined;
  const more =
    others.length > 0 ? ` So ${others.length > 1 ? "are" : "is"} ${others.length} more.` : "";
  const { message } = wrongTests.find(({ title }) => title === first.title) ?? first;
  return `Your test "${first.title}" is red: ${message.replace(/\.$/, "")}.${more}`;
}

/** What the user is to be told of a check that was recorded. */
interface Recorded {
  readonly notes: readonly string[];
  /** Whether the attempt has just turned green for the first time. */
  readonly isFirstGreen: boolean;
}

/** Call it before the check. What it gives adds that check to the attempt's journal. */
export function recorderOfCheck(
  attempt: AttemptPath,
  options: CheckOptions,
  hint: 0 | 1 | 2,
): (verdict: Verdict) => Promise<Recorded> {
  const logbook = new Logbook(attempt.absolute, true);
  const recordRun = logbook.beginRun();
  return async (verdict) => {
    const partial = isPartial(verdict, attempt.absolute, options);
    const earlier = logbook.entries;
    const mayBeGreen = verdict.outcome === "passed" && !partial;
    // The learner's tests take time, so they run only when green, or a drill's hint, hangs on them.
    const own =
      mayBeGreen || isHidden(earlier)
        ? await withSandbox((sandbox) =>
            runOwnTests(attempt, choicesIn(options), sandbox, !mayBeGreen),
          )
        : undefined;
    const run = recordRun({ verdict, seed: options.seed, own, partial });
    logbook.add(...hintEntries(verdict, hint, logbook.entries));
    const lack = mayBeGreen && run.tests ? NOT_GREEN[run.tests] : undefined;
    const notes = [
      lack && `The spec passes, but the attempt is not green: ${lack}.`,
      own && redNote(own),
      logbook.note ?? logbook.codeNote,
    ];
    return {
      notes: notes.filter((note) => note !== undefined),
      isFirstGreen: !logbook.note && isGreen(run) && !runsIn(earlier).some(isGreen),
    };
  };
}
