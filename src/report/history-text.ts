import { stageTitle, type Climb, type Summary } from "../practice/history/summary";
import { habitsOf, seriesOf, snagsOf, type Series } from "../practice/history/trends";
import { LONGEST_PAUSE_SECONDS } from "../practice/journal/clock";
import { clipped, joinBlocks, paragraph, plain, type Page } from "./ink";
import { STRIP_KEY, bar, markText, squeezed } from "./strip-text";
import { dayOf, duration } from "./time-words";
import { jsonLine } from "./verdict-json";

const SHORTEST_STRIP = 12;
const LONGEST_NAME = 24;
const LONGEST_TREND = 30;

export const AWAY_RULE = `A pause of over ${LONGEST_PAUSE_SECONDS / 60} minutes counts as ${LONGEST_PAUSE_SECONDS / 60}, and marks the time with *. A time that is mostly such pauses sets no personal best.`;

const timeToGreen = ({ seconds, pausedSeconds }: Climb): string =>
  duration(seconds) + (pausedSeconds > 0 ? "*" : "");

interface Column {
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

function columnsFor(summaries: readonly Summary[]): Column[] {
  const grade: Column = {
    title: "grade",
    isNumber: true,
    cell: ({ grade }) =>
      grade ? `${grade.caught}/${grade.total}${grade.wrongTests ? "!" : ""}` : "",
  };
  return [
    { title: "attempt", cell: namer(summaries) },
    { title: "date", cell: ({ started }) => (started ? dayOf(started) : "") },
    {
      title: "style",
      cell: ({ style, spec }) => (spec === "classic" ? style : `${style}/${spec}`),
    },
    { title: "green", isNumber: true, cell: ({ green }) => (green ? timeToGreen(green) : "-") },
    { title: "runs", isNumber: true, cell: ({ strip }) => String(strip.length) },
    { title: "hints", isNumber: true, cell: ({ hints }) => String(hints) },
    ...(summaries.some((summary) => summary.grade) ? [grade] : []),
  ];
}

function table(summaries: readonly Summary[], { ink, width }: Page): string[] {
  const columns = columnsFor(summaries).map(({ title, isNumber, cell }) => {
    const cells = [title, ...summaries.map(cell)];
    const widest = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (isNumber ? text.padStart(widest) : text.padEnd(widest)));
  });
  const rowsWith = (gap: string): string[] =>
    columns[0].map((_, row) => columns.map((cells) => cells[row] + gap).join(""));
  const [head, ...rows] = [rowsWith("  "), rowsWith(" ")].find(
    ([first], index) => index > 0 || width - first.length >= SHORTEST_STRIP,
  )!;
  const room = Math.max(SHORTEST_STRIP / 2, width - head.length);
  const strips = summaries.map(({ strip }) =>
    squeezed(strip, room).map((mark) => markText(mark, ink)),
  );
  return [
    ink.dim(head.trimEnd()),
    ...rows.map((row, index) => (row + strips[index].join("")).trimEnd()),
  ];
}

function seriesLines({ attempts, best }: Series, name: string, page: Page): string[] {
  const [{ style, spec }] = attempts;
  const record = best ? `${timeToGreen(best.green)} (${name})` : "none yet";
  const heading = paragraph(`${style} style, ${spec} spec: ${record}`, page, 2);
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
export function historyText(summaries: readonly Summary[], page: Page): string {
  const nameOf = namer(summaries);
  const bests = seriesOf(summaries).flatMap((series) =>
    seriesLines(series, series.best ? nameOf(series.best) : "", page),
  );
  const hasWrongTests = summaries.some(({ grade }) => grade?.wrongTests);
  const keys = [
    STRIP_KEY,
    AWAY_RULE,
    ...(hasWrongTests ? ["A grade with ! had wrong tests."] : []),
  ];
  return joinBlocks([
    table(summaries, page),
    bests.length > 0 ? [page.ink.bold("Personal best"), ...bests] : [],
    ...recurringLines(summaries, page),
    keys.flatMap((key) => paragraph(key, page)).map((line) => page.ink.dim(line)),
  ]);
}

export const historyJson = (summaries: readonly Summary[]): string =>
  jsonLine({
    attempts: summaries.map(({ path, started, style, spec, strip, hints, green, grade }) => ({
      ...{ path, started: started ?? null, style, spec, runs: strip.length, hints },
      secondsToGreen: green?.seconds ?? null,
      grade: grade ? { caught: grade.caught, total: grade.total } : null,
    })),
  });
