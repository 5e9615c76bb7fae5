import { UsageError } from "../attempt/errors";
import { replayOf } from "../practice/history/replay";
import { startingCodeOf, stepsOf } from "../practice/history/steps";
import { JOURNAL, readJournal } from "../practice/journal/journal";
import { stepJson, stepText } from "../report/history/step-text";
import { plural } from "../words";
import { defaultAttempt, typedPath } from "./default-attempt";
import { folderOfGiven } from "./given-path";
import { pageFor, type Terminal } from "./terminal";

/** `history PATH --run N`. */
export function showStep(
  paths: readonly string[],
  number: number,
  format: "text" | "json",
  terminal: Terminal,
): void {
  if (paths.length > 1) throw new UsageError("--run is about one attempt, so give one path.");
  const typed = paths[0] ?? defaultAttempt(terminal).path;
  const folder = folderOfGiven(typed, terminal.cwd);
  const journal = readJournal(folder);
  if (!journal)
    throw new UsageError(
      `${typed} has no ${JOURNAL}. Give --run one attempt that was made by new.`,
    );
  if (journal.problem) throw new UsageError(`The ${JOURNAL} of ${typed} ${journal.problem}.`);

  const steps = replayOf(stepsOf(journal.entries, folder), startingCodeOf(journal.entries, folder));
  const step = steps[number - 1];
  if (!step)
    throw new UsageError(
      `${typed} has ${plural(steps.length, "run")}, so there is no run ${number}.`,
    );
  const path = typedPath(terminal, folder);
  terminal.stdout.write(
    format === "json"
      ? stepJson(path, step)
      : stepText(path, step, steps.length, pageFor(terminal, terminal.stdout)),
  );
}
