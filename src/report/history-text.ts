import type { Suggestion } from "../practice/history/suggestion";
import type { Progress } from "../practice/lessons/progress";
import { stageTitle, type Climb, type Summary } from "../practice/history/summary";
import {
  habitsOf,
  seriesOf,
  snagsOf,
  type Finished,
  type Series,
} from "../practice/history/trends";
import { LONGEST_PAUSE_SECONDS } from "../practice/journal/clock";
import type { Mark } from "../practice/journal/strip";
import { exerciseLabel, exerciseName, suggestionLines } from "./exercise-words";
import { clipped, joinBlocks, paragraph, plain, type Page } from "./ink";
import { RHYTHM_RULE, testFirstWords } from "./rhythm-words";
import { bar, markText, squeezed, stageList, stripKey } from "./strip-text";
import { dayOf, duration } from "./time-words";
import { jsonLine } from "./verdict-json";

const SHORTEST_STRIP = 12;
const LONGEST_NAME = 24;
const LONGEST_TREND = 30;
const MOST_RHYTHMS = 5;

export const PAUSE_RULE = `A pause of over ${LONGEST_PAUSE_SECONDS / 60} minutes counts as ${LONGEST_PAUSE_SECONDS / 60}. A time that is mostly such pauses sets no personal best.`;

/** Those that something refers to. */
export const footnotes = (notes: readonly (string | false | undefined)[], page: Page): string[] =>
  notes.flatMap((note) => (note ? paragraph(note, page) : [])).map((line) => page.ink.dim(line));

const timeToGreen = ({ seconds, pausedSeconds }: Climb): string =>
  duration(seconds) + (pausedSeconds > 0 ? "*" : "");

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

function rhythmLines(summaries: readonly Summary[], { ink, width }: Page): string[] {
  const latest = summaries.filter(({ green, rhythm }) => green && rhythm).slice(-MOST_RHYTHMS);
  if (latest.length === 0) return [];
  const columns: TableColumn[] = [
    { title: "attempt", cell: namer(summaries) },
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

function seriesLines(series: Series, nameOf: (summary: Summary) => string, page: Page): string[] {
  const { attempts, best, bestTestFirst } = series;
  const record = (it: Finished): string =>
    `${timeToGreen(it.green)} (${nameOf(it)})${testFirstWords(it)}`;
  const heading = [
    ...paragraph(`${exerciseName(attempts[0])}: ${best ? record(best) : "none yet"}`, page, 2),
    ...(bestTestFirst && bestTestFirst !== best ? paragraph(record(bestTestFirst), page, 4) : []),
  ];
  if (attempts.length < 2) return heading;
  const shown = attempts.slice(-LONGEST_TREND);
  const longest = Math.max(1, ...shown.map(({ green }) => green.seconds));
  const chart = shown.map((attempt) =>
    (attempt === best ? page.ink.green : page.ink.cyan)(bar(attempt.green.seconds / longest)),
  );
  const [first, last] = [shown[0], shown.at(-1)!].map(({ green }) => timeToGreen(green));
  return [...heading, `    trend  ${first} ${chart.join("")} ${last}`];
}

function recurringLines(summaries: readonly Summary[], page: Page): string[][] {
  const share = (attempts: number): string => `${attempts} of ${summaries.length} attempts`;
  const snags = snagsOf(summaries).map(
    ({ stage, attempts, seconds, breaks }) =>
      `${stageTitle(stage)}: ${duration(seconds)} over ${share(attempts)}${breaks > 0 ? `, and it broke ${breaks === 1 ? "once" : `${breaks} times`}` : ""}`,
  );
  const habits = habitsOf(summaries).map(({ cause, attempts }) => `${share(attempts)}: ${cause}`);
  const section = (title: string, items: readonly string[]): string[] =>
    items.length > 0
      ? [page.ink.bold(title), ...items.flatMap((it) => paragraph(it, page, 2))]
      : [];
  return [
    section("Stages that keep holding you up", snags),
    section("Mistakes that keep coming back", habits),
  ];
}

/** A row for each attempt, and what they show together. */
export function historyText(summaries: readonly Summary[], next: Suggestion, page: Page): string {
  const { lines, marks } = table(summaries, page);
  const bests = seriesOf(summaries).flatMap((it) => seriesLines(it, namer(summaries), page));
  const rhythms = rhythmLines(summaries, page);
  const notes = [
    stripKey(marks),
    summaries.some(({ green }) => green?.pausedSeconds) && `* ${PAUSE_RULE}`,
    summaries.some(({ grade }) => grade?.wrongTests) && "A grade with ! had wrong tests.",
    rhythms.length > 0 && RHYTHM_RULE,
  ];
  return joinBlocks([
    lines,
    bests.length > 0 ? [page.ink.bold("Personal best"), ...bests] : [],
    rhythms,
    ...recurringLines(summaries, page),
    footnotes(notes, page),
    suggestionLines(next, page),
  ]);
}

function attemptJson(summary: Summary): object {
  const { path, started, style, spec, strip, hints, green, grade } = summary;
  const { constraint, language, seed, rhythm } = summary;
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
    language,
    drill: seed,
    rhythm,
  };
}

export const historyJson = (summaries: readonly Summary[], lessons?: Progress): string =>
  jsonLine({ attempts: summaries.map(attemptJson), lessons });
