import { join, resolve } from "node:path";
import { attemptsBeside } from "../practice/history/attempts";
import { debriefOf } from "../practice/history/debrief";
import { suggestionAfter } from "../practice/history/suggestion";
import { summaryOf, type Summary } from "../practice/history/summary";
import { JOURNAL, hasJournal } from "../practice/journal/journal";
import {
  KATAS,
  foldersByAuthorOf,
  foldersIn,
  homeOf,
  katasFolder,
  practisedAmong,
  type Practised,
} from "../practice/katas";
import { isLesson, progressAmong, type Progress } from "../practice/lessons/progress";
import { rememberedIn } from "../attempt/choices";
import { historyJson, historyText, type Author } from "../report/history/history-text";
import { joinBlocks, plain, type Page } from "../report/parts/ink";
import { progressLines } from "../report/grade/lesson-text";
import { timelineText } from "../report/history/timeline-text";
import { UsageError } from "../attempt/errors";
import { listed } from "../words";
import { typedPath } from "./default-attempt";
import { folderOfGiven } from "./given-path";
import { pageFor, tell, type Terminal } from "./terminal";

const MOST_LINES_NAMED = 5;

const startOne = (terminal: Terminal): string =>
  `Start one:\n  ${pageFor(terminal, terminal.stderr).command("new")}`;

/** The attempt that a path is or lies in; or else the attempts that it holds. */
function foldersAt(path: string, terminal: Terminal): { folders: string[]; isOne: boolean } {
  const absolute = resolve(terminal.cwd, path);
  const folder = folderOfGiven(path, terminal.cwd);
  if (hasJournal(folder)) return { folders: [folder], isOne: true };
  // In a room's folder, each person may have handed in one attempt or their whole project.
  const children = foldersIn(absolute);
  const inKatas = [absolute, ...children].flatMap((project) => foldersIn(join(project, KATAS)));
  const folders = [...children, ...inKatas].filter(hasJournal);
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

interface Learner extends Author {
  /** If any of their lessons was asked for. */
  readonly course?: Progress;
}

const isReadableAttempt = (it: Practised): boolean => !it.journal.problem && !isLesson(it);

const summarise = ({ folder, journal }: Practised, terminal: Terminal): Summary =>
  summaryOf(typedPath(terminal, folder), journal.entries, rememberedIn(folder));

function learnersAmong(practised: readonly Practised[], terminal: Terminal): Learner[] {
  const homes = new Set(practised.map(({ folder }) => homeOf(folder)));
  return [...homes].map((home) => {
    const own = practised.filter(({ folder }) => homeOf(folder) === home);
    return {
      home: typedPath(terminal, home),
      attempts: own.filter(isReadableAttempt).map((it) => summarise(it, terminal)),
      course: own.some(isLesson) ? progressAmong(foldersByAuthorOf(own[0].folder)) : undefined,
    };
  });
}

/** Among several people, each gets a line, and nobody is told what to do next. */
const courseLines = (learners: readonly Learner[], page: Page): string[] =>
  learners.flatMap(({ home, course }) => {
    if (!course) return [];
    const lines = progressLines(course, page);
    return learners.length > 1 ? `${lines[0]}   ${plain(home)}` : lines;
  });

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

  const learners = learnersAmong(practised, terminal);
  const only = learners.length === 1 ? learners[0] : undefined;
  if (format === "json") {
    const summaries = practised.filter(isReadableAttempt).map((it) => summarise(it, terminal));
    return void terminal.stdout.write(historyJson(summaries, only?.course));
  }
  const page = pageFor(terminal, terminal.stdout);
  const course = courseLines(learners, page);
  const latest = learners.flatMap(({ attempts }) => attempts).at(-1);
  if (course.length > 0) terminal.stdout.write(`${joinBlocks([course])}${latest ? "\n" : ""}`);
  if (!latest) return;
  if (found.length === 1 && found[0].isOne) {
    const [{ folder, journal }] = practised;
    const debrief = debriefOf(latest, attemptsBeside(folder), terminal.cwd);
    terminal.stdout.write(timelineText(latest, journal.entries, debrief, page));
  } else {
    const next = only && suggestionAfter(latest, only.attempts.slice(0, -1));
    terminal.stdout.write(historyText(learners, next, page));
  }
}
