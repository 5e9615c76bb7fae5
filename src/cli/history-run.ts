import { dirname, join, resolve } from "node:path";
import { attemptsBeside } from "../practice/history/attempts";
import { debriefOf } from "../practice/history/debrief";
import { suggestionAfter } from "../practice/history/suggestion";
import { summaryOf } from "../practice/history/summary";
import { JOURNAL, hasJournal } from "../practice/journal/journal";
import { KATAS, foldersIn, katasFolder, practisedAmong, type Practised } from "../practice/katas";
import { isLesson, progressIn } from "../practice/lessons/progress";
import { rememberedIn } from "../attempt/choices";
import { historyJson, historyText } from "../report/history-text";
import { joinBlocks } from "../report/ink";
import { progressLines } from "../report/lesson-text";
import { timelineText } from "../report/timeline-text";
import { UsageError } from "../attempt/errors";
import { nearestPath } from "../languages/find-attempts";
import { statOf } from "../attempt/entries";
import { listed } from "../words";
import { typedPath } from "./default-attempt";
import { pageFor, tell, type Terminal } from "./terminal";

const MOST_LINES_NAMED = 5;

const startOne = (terminal: Terminal): string =>
  `Start one:\n  ${pageFor(terminal, terminal.stderr).command("new")}`;

/** The attempt that a path is or lies in; or else the attempts that it holds. */
function foldersAt(path: string, terminal: Terminal): { folders: string[]; isOne: boolean } {
  const absolute = resolve(terminal.cwd, path);
  const stats = statOf(absolute);
  if (!stats) {
    const guess = nearestPath(path, terminal.cwd);
    throw new UsageError(
      `There is no file or folder at ${path}.${guess ? ` Did you mean ${guess}?` : ""}`,
    );
  }
  const folder = stats.isDirectory() ? absolute : dirname(absolute);
  if (hasJournal(folder)) return { folders: [folder], isOne: true };
  const folders = [...foldersIn(absolute), ...foldersIn(join(absolute, KATAS))].filter(hasJournal);
  if (folders.length > 0) return { folders, isOne: false };
  throw new UsageError(
    `${path} has no ${JOURNAL}: only attempts made by new keep one. ${startOne(terminal)}`,
  );
}

function noteOn({ folder, journal }: Practised, terminal: Terminal): string | undefined {
  const { problem, unreadable } = journal;
  const file = typedPath(terminal, join(folder, JOURNAL));
  if (problem) return `${file} ${problem}.`;
  if (unreadable.length === 0) return undefined;
  const more = unreadable.length - MOST_LINES_NAMED;
  const lines = unreadable.slice(0, MOST_LINES_NAMED).map(String);
  return `Passed over ${unreadable.length === 1 ? "line" : "lines"} ${listed(more > 0 ? [...lines, `${more} more`] : lines)} of ${file}: not a whole entry.`;
}

export function runHistory(
  paths: readonly string[],
  format: "text" | "json",
  terminal: Terminal,
): void {
  const found = paths.map((path) => foldersAt(path, terminal));
  const practised = practisedAmong(
    paths.length > 0
      ? [...new Set(found.flatMap(({ folders }) => folders))]
      : foldersIn(katasFolder(terminal.cwd)),
  );
  for (const note of practised.map((each) => noteOn(each, terminal)))
    if (note) tell(terminal, note);
  if (practised.length === 0)
    tell(terminal, `No attempt here was made by new. ${startOne(terminal)}`);

  const readable = practised.filter((it) => !it.journal.problem && !isLesson(it));
  const firstLesson = practised.find(isLesson);
  const course = firstLesson && progressIn(dirname(firstLesson.folder));
  const summaries = readable.map(({ folder, journal }) =>
    summaryOf(typedPath(terminal, folder), journal.entries, rememberedIn(folder)),
  );
  const page = pageFor(terminal, terminal.stdout);
  if (format === "json") return void terminal.stdout.write(historyJson(summaries, course));
  if (course)
    terminal.stdout.write(
      `${joinBlocks([progressLines(course, page)])}${summaries.length > 0 ? "\n" : ""}`,
    );
  const latest = summaries.at(-1);
  if (!latest) return;
  if (found.length === 1 && found[0].isOne) {
    const [{ folder, journal }] = readable;
    const debrief = debriefOf(latest, attemptsBeside(folder), terminal.cwd);
    terminal.stdout.write(timelineText(latest, journal.entries, debrief, page));
  } else {
    const next = suggestionAfter(latest, summaries.slice(0, -1));
    terminal.stdout.write(historyText(summaries, next, page));
  }
}
