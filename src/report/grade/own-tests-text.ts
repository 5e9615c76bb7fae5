import type { OwnTests, TestFailure } from "../../grade/results";
import { count, plural } from "../../words";
import { placeLines } from "../parts/line-text";
import { clipped, painted, paragraph, type Page } from "../parts/ink";
import { quotedLines } from "../parts/printed";
import { scorecard } from "../parts/scorecard";
import { weakTestsLines } from "./weakness-text";

const MESSAGE_LINES = 3;
const MOST_OUTDATED = 3;

function headline(own: OwnTests, { ink }: Page): string {
  const { status, passed, skipped, failures, hasOnly, notRunIn } = own;
  const tests = notRunIn ? "scenarios" : "tests";
  if (status === "did-not-run")
    return ink.bold(ink.yellow(`! Your ${tests} did not ${passed > 0 ? "all " : ""}run`));
  const counts = Object.entries({ failed: failures.length, passed, skipped })
    .filter(([, number]) => number > 0)
    .map(([what, number]) => `${count(number)} ${what}`)
    .join(", ");
  const title = {
    none: ink.dim(skipped > 0 ? "· No test of yours ran" : "· You have no tests yet"),
    green: ink.bold(ink.green(`✓ Your ${tests} are green`)),
    red: ink.bold(ink.red(`✗ Your ${tests} are red`)),
  }[status];
  return [title, counts, hasOnly && ink.yellow(".only is left in")].filter(Boolean).join("   ");
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

const ONE_GAME = "All its examples roll into one game. Make a new one inside the property.";
const LEGAL_GAMES = `For legal games, draw each ball from the pins left, or use finishedGames() from "bowling-kata".`;

/**
 * What goes under a failed test's title: what it failed on, how, and where.
 * @param isBrief gives each part one line, so that the spec's own failure has room below
 */
export function failureLines(failure: TestFailure, page: Page, isBrief: boolean = false): string[] {
  const { message, counterexample, game, illegal, sharesGame, place } = failure;
  const say = (text: string): string[] =>
    isBrief
      ? [`    ${clipped(text, page.width - 4)}`]
      : paragraph(text, page, 4).slice(0, MESSAGE_LINES);
  const illegalGame = `Its generator made an illegal game: ${illegal}.${isBrief ? "" : ` ${LEGAL_GAMES}`}`;
  return [
    ...(counterexample && !(isBrief && game) ? say(`Counterexample: ${counterexample}`) : []),
    ...(game ? indented(scorecard(game, page)) : []),
    ...(illegal ? say(illegalGame).map((line) => page.ink.yellow(line)) : []),
    ...(sharesGame ? say(ONE_GAME).map((line) => page.ink.yellow(line)) : []),
    ...say(message),
    ...indented(placeLines(place, { ...page, width: page.width - 2 })),
  ];
}

/** Tests of the usual rules, which a twist contradicts. */
export function outdatedLines(tests: readonly TestFailure[], most: number, page: Page): string[] {
  if (tests.length === 0) return [];
  const heading = `! The twist contradicts ${plural(tests.length, "test")} of the old rules. Change or delete:`;
  return [
    page.ink.bold(page.ink.yellow(heading)),
    ...tests.slice(0, most).map(({ title }) => `  ${clipped(title, page.width - 2)}`),
    ...(tests.length > most ? [`  … and ${tests.length - most} more`] : []),
  ];
}

/** @param detail how much to say of the failures: the first in brief, the first in full, or all */
export function ownTestsLines(
  own: OwnTests,
  detail: "brief" | "first" | "all",
  page: Page,
): string[] {
  const { failures, wrongTests = [], weakTests = [], message, place, notes = [] } = own;
  const why = message ? [...paragraph(message, page, 2), ...placeLines(place, page)] : [];
  const outdated = wrongTests.filter(({ isOutdated }) => isOutdated);
  const wrong = wrongTests.filter(({ isBroken, isOutdated }) => !isBroken && !isOutdated);
  const others = failures.filter(
    ({ title }) => ![...wrong, ...outdated].some((it) => it.title === title),
  );
  const linesOf = (some: readonly TestFailure[]): string[] =>
    some
      .slice(0, detail === "all" ? undefined : 1)
      .flatMap((failure) =>
        detail === "brief"
          ? [`  ${clipped(failure.title, page.width - 2)}`, ...failureLines(failure, page, true)]
          : [...paragraph(failure.title, page, 2), ...failureLines(failure, page)],
      );
  const warning = `! ${plural(wrong.length, "test")} of yours would fail on a right scorer`;
  const shown = [
    ...linesOf(others),
    ...(wrong.length > 0 ? [page.ink.bold(page.ink.yellow(warning)), ...linesOf(wrong)] : []),
    ...outdatedLines(outdated, detail === "all" ? Infinity : MOST_OUTDATED, page),
    ...weakTestsLines(weakTests, page),
  ];
  const noted = notes.flatMap((note) => painted(note, page.ink.dim, page, 2));
  if (!own.notRunIn) return [headline(own, page), ...shown, ...why, ...noted];
  const notRun = page.ink.yellow(
    `! Your tests in ${own.notRunIn} are not run here. Run them yourself.`,
  );
  return [
    notRun,
    ...(own.status === "none" ? [] : [headline(own, page)]),
    ...shown,
    ...why,
    ...noted,
  ];
}

/** What the tests printed, under their titles. Empty if they printed nothing. */
export const testLogLines = ({ logs = [] }: OwnTests, page: Page): string[] =>
  logs.flatMap((log) => [
    `  ${clipped(log.title, page.width - 11)} printed:`,
    ...quotedLines(log, page),
  ]);
