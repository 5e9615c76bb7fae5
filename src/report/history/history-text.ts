import type { Suggestion } from "../../practice/history/suggestion";
import type { Progress } from "../../practice/lessons/progress";
import type { Summary } from "../../practice/history/summary";
import { LONGEST_PAUSE_SECONDS } from "../../practice/journal/clock";
import type { Mark } from "../../practice/journal/strip";
import { exerciseLabel, suggestionLines } from "./exercise-words";
import { clipped, joinBlocks, paragraph, plain, type Page } from "../parts/ink";
import { RHYTHM_RULE } from "./rhythm-words";
import { markText, squeezed, stageList, stripKey } from "./strip-text";
import { dayOf, duration } from "../parts/time-words";
import { bestsSection, recurringSections, timeToGreen, type Section } from "./trends-text";
import { jsonLine } from "../parts/json-line";

const SHORTEST_STRIP = 12;
const LONGEST_NAME = 24;
const MOST_RHYTHMS = 5;

export const PAUSE_RULE = `A pause of over ${LONGEST_PAUSE_SECONDS / 60} minutes counts as ${LONGEST_PAUSE_SECONDS / 60}. A time that is mostly such pauses sets no personal best.`;

const AUTHOR_RULE =
  "These may be different people's attempts. Only those in the same katas folder are compared.";

/** Those that something refers to. */
export const footnotes = (notes: readonly (string | false | undefined)[], page: Page): string[] =>
  notes.flatMap((note) => (note ? paragraph(note, page) : [])).map((line) => page.ink.dim(line));

/** The attempts that are known to be one person's, oldest first. */
export interface Author {
  /** The folder that holds them. */
  readonly home: string;
  readonly attempts: readonly Summary[];
}

const attemptsOf = (authors: readonly Author[]): Summary[] =>
  authors.flatMap(({ attempts }) => attempts);

interface TableColumn {
  readonly title: string;
  readonly isNumber?: boolean;
  cell(summary: Summary): string;
}

/** Attempts in one folder go by their own names. */
function namer(summaries: readonly Summary[]): (summary: Summary) => string {
  const folderOf = (path: string): string => /^.*[\\/]/.exec(path)?.[0] ?? "";
  const isShared = new Set(summaries.map(({ path }) => folderOf(path))).size === 1;
  return ({ path }) =>
    isShared ? clipped(path.slice(folderOf(path).length), LONGEST_NAME) : plain(path);
}

function columnsFor(summaries: readonly Summary[]): TableColumn[] {
  const grade: TableColumn = {
    title: "grade",
    isNumber: true,
    cell: ({ grade }) =>
      grade ? `${grade.caught}/${grade.total}${grade.wrongTests ? "!" : ""}` : "",
  };
  return [
    { title: "attempt", cell: namer(summaries) },
    { title: "date", cell: ({ started }) => (started ? dayOf(started) : "") },
    { title: "exercise", cell: exerciseLabel },
    { title: "green", isNumber: true, cell: ({ green }) => (green ? timeToGreen(green) : "-") },
    { title: "runs", isNumber: true, cell: ({ strip }) => String(strip.length) },
    { title: "hints", isNumber: true, cell: ({ hints }) => String(hints) },
    ...(summaries.some((summary) => summary.grade) ? [grade] : []),
  ];
}

/** The titles, and a row for each attempt. Every column ends in `gap`. */
function rowsOf(
  summaries: readonly Summary[],
  columns: readonly TableColumn[],
  gap: string,
): string[] {
  const padded = columns.map(({ title, isNumber, cell }) => {
    const cells = [title, ...summaries.map(cell)];
    const widest = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (isNumber ? text.padStart(widest) : text.padEnd(widest)));
  });
  return padded[0].map((_, row) => padded.map((cells) => cells[row] + gap).join(""));
}

function table(
  summaries: readonly Summary[],
  { ink, width }: Page,
): { lines: string[]; marks: Mark[] } {
  const [roomy, tight] = ["  ", " "].map((gap) => rowsOf(summaries, columnsFor(summaries), gap));
  const [head, ...rows] = width - roomy[0].length >= SHORTEST_STRIP ? roomy : tight;
  const room = Math.max(SHORTEST_STRIP / 2, width - head.length);
  const strips = summaries.map(({ strip }) => squeezed(strip, room));
  const drawn = strips.map((strip) => strip.map((mark) => markText(mark, ink)).join(""));
  return {
    lines: [ink.dim(head.trimEnd()), ...rows.map((row, index) => (row + drawn[index]).trimEnd())],
    marks: strips.flat(),
  };
}

function rhythmLines(authors: readonly Author[], { ink, width }: Page): string[] {
  const latest = authors.flatMap(({ attempts }) =>
    attempts.filter(({ green, rhythm }) => green && rhythm).slice(-MOST_RHYTHMS),
  );
  if (latest.length === 0) return [];
  const columns: TableColumn[] = [
    { title: "attempt", cell: namer(attemptsOf(authors)) },
    { title: "cycles", isNumber: true, cell: ({ rhythm }) => String(rhythm!.cycles) },
    {
      title: "longest red",
      isNumber: true,
      cell: ({ rhythm }) => duration(rhythm!.longestRedSeconds),
    },
    {
      title: "green with no red test first",
      cell: ({ rhythm, isDrill }) =>
        stageList(rhythm!.untested) || (isDrill && !rhythm!.isTestFirst ? "the mend" : "-"),
    },
  ];
  const [head, ...rows] = rowsOf(latest, columns, "  ").map((row) =>
    clipped(`  ${row.trimEnd()}`, width),
  );
  return [ink.bold("How you worked"), ink.dim(head), ...rows];
}

/** A row for each attempt, and what each person's show together. */
export function historyText(
  authors: readonly Author[],
  next: Suggestion | undefined,
  page: Page,
): string {
  const summaries = attemptsOf(authors);
  const { lines, marks } = table(summaries, page);
  const rhythms = rhythmLines(authors, page);
  const isRoom = authors.length > 1;
  const forEachAuthor = (sectionsOf: (attempts: readonly Summary[]) => Section[]): string[][] =>
    authors.flatMap(({ home, attempts }) =>
      sectionsOf(attempts)
        .filter((section) => section.lines.length > 0)
        .map((section) => [
          page.ink.bold(isRoom ? `${section.title} (${plain(home)})` : section.title),
          ...section.lines,
        ]),
    );
  const notes = [
    stripKey(marks),
    summaries.some(({ green }) => green?.pausedSeconds) && `* ${PAUSE_RULE}`,
    summaries.some(({ grade }) => grade?.wrongTests) && "A grade with ! had wrong tests.",
    rhythms.length > 0 && RHYTHM_RULE,
    isRoom && AUTHOR_RULE,
  ];
  return joinBlocks([
    lines,
    ...forEachAuthor((attempts) => [bestsSection(attempts, namer(attempts), page)]),
    rhythms,
    ...forEachAuthor((attempts) => recurringSections(attempts, page)),
    footnotes(notes, page),
    next ? suggestionLines(next, page) : [],
  ]);
}

function attemptJson(summary: Summary): object {
  const { path, started, style, spec, strip, hints, green, grade } = summary;
  const { constraint, twist, language, seed, rhythm } = summary;
  return {
    path,
    started: started ?? null,
    style,
    spec,
    runs: strip.length,
    hints,
    secondsToGreen: green?.seconds ?? null,
    grade: grade ? { caught: grade.caught, total: grade.total } : null,
    constraint,
    twist,
    language,
    drill: seed,
    rhythm,
  };
}

export const historyJson = (summaries: readonly Summary[], lessons?: Progress): string =>
  jsonLine({ attempts: summaries.map(attemptJson), lessons });
