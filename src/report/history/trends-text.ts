// What one person's attempts show together.
import { stageTitle, type Summary } from "../../practice/history/summary";
import {
  habitsOf,
  seriesOf,
  snagsOf,
  testFirstIn,
  type Finished,
  type Series,
} from "../../practice/history/trends";
import { exerciseName } from "./exercise-words";
import { paragraph, type Page } from "../parts/ink";
import { testFirstWords } from "./rhythm-words";
import { bar } from "./strip-text";
import { duration } from "../parts/time-words";

const LONGEST_TREND = 30;

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

export const timeToGreen = ({ seconds, pausedSeconds }: Finished["green"]): string =>
  duration(seconds) + (pausedSeconds > 0 ? "*" : "");

function seriesLines(series: Series, nameOf: (summary: Summary) => string, page: Page): string[] {
  const { attempts, best } = series;
  if (!best) return [];
  const [testFirst = best] = testFirstIn(series);
  const record = (it: Finished): string =>
    `${timeToGreen(it.green)} (${nameOf(it)})${testFirstWords(it)}`;
  const shown = attempts.slice(-LONGEST_TREND);
  const longest = Math.max(1, ...shown.map(({ green }) => green.seconds));
  const chart = shown.map((attempt) =>
    (attempt === best ? page.ink.green : page.ink.cyan)(bar(attempt.green.seconds / longest)),
  );
  const [first, last] = [shown[0], shown.at(-1)!].map(({ green }) => timeToGreen(green));
  return [
    ...paragraph(`${exerciseName(best)}: ${record(best)}`, page, 2),
    ...(testFirst === best ? [] : paragraph(record(testFirst), page, 4)),
    `    trend  ${first} ${chart.join("")} ${last}`,
  ];
}

export const bestsSection = (
  summaries: readonly Summary[],
  nameOf: (summary: Summary) => string,
  page: Page,
): Section => ({
  title: "Personal best",
  lines: seriesOf(summaries).flatMap((series) => seriesLines(series, nameOf, page)),
});

export function recurringSections(summaries: readonly Summary[], page: Page): Section[] {
  const share = (attempts: number): string => `${attempts} of ${summaries.length} attempts`;
  const snags = snagsOf(summaries).map(
    ({ stage, attempts, seconds, breaks }) =>
      `${stageTitle(stage)}: ${duration(seconds)} over ${share(attempts)}${breaks > 0 ? `, and it broke ${breaks === 1 ? "once" : `${breaks} times`}` : ""}`,
  );
  const habits = habitsOf(summaries).map(({ cause, attempts }) => `${share(attempts)}: ${cause}`);
  const indented = (items: readonly string[]): string[] =>
    items.flatMap((it) => paragraph(it, page, 2));
  return [
    { title: "Stages that keep holding you up", lines: indented(snags) },
    { title: "Mistakes that keep coming back", lines: indented(habits) },
  ];
}
