import type { Grade, OwnTests } from "../grade/results";
import { plural } from "../words";
import { placeLines } from "./failure-text";
import { clipped, joinBlocks, paragraph, plain, type Page } from "./ink";
import { jsonLine } from "./verdict-json";

const BAR = 30;
const MOST_LISTED = 5;

export const percentCaught = ({ caught, missed }: Grade): number =>
  (100 * caught.length) / (caught.length + missed.length || 1);

/** A paragraph with a sign in its margin. */
function item(sign: string, text: string, page: Page): string[] {
  return paragraph(text, page, 4).map((line, index) =>
    index === 0 ? `  ${sign} ${line.slice(4)}` : line,
  );
}

function headline(grade: Grade, page: Page): string[] {
  const { ink } = page;
  const isClean = !grade.problem && grade.missed.length === 0 && grade.wrongTests.length === 0;
  const title = ink.bold(
    (isClean ? ink.green : ink.red)(`${isClean ? "✓" : "✗"} ${plain(grade.path)}`),
  );
  return [
    `${title}   ${grade.spec} spec${grade.graded ? `   ${ink.dim(`tests of ${plain(grade.graded)}`)}` : ""}`,
  ];
}

function tally(grade: Grade, page: Page): string[] {
  const { problem, caught, missed, counted } = grade;
  if (problem) return paragraph(`Nothing to grade. ${problem}`, page);
  const percent = Math.floor(percentCaught(grade));
  const bar = "█".repeat(Math.floor((percent * BAR) / 100)).padEnd(BAR, "░");
  return [
    `  ${bar}  ${page.ink.bold(`${caught.length} of ${caught.length + missed.length} faults caught`)} (${percent}%) by ${plural(counted, "test")}`,
  ];
}

function ownCode(
  { status, passed, skipped, failures, hasOnly, message, place }: OwnTests,
  problem: string | undefined,
  page: Page,
): string[] {
  if (status === "none" || (status === "did-not-run" && message === problem))
    return placeLines(place, page);
  if (status === "did-not-run")
    return [
      ...paragraph(`On your own code, the tests did not run. ${message}`, page),
      ...placeLines(place, page),
    ];
  const result =
    status === "green"
      ? `${passed === 1 ? "the 1 test passes" : `all ${passed} tests pass`}`
      : `${failures.length} of ${plural(passed + failures.length, "test")} ${failures.length === 1 ? "fails" : "fail"}`;
  const left = skipped > 0 ? ` ${skipped} skipped${hasOnly ? ", with an .only left in" : ""}.` : "";
  return [
    ...paragraph(`On your own code, ${result}.${left}`, page),
    ...failures
      .slice(0, MOST_LISTED)
      .flatMap(({ title, message: why }) => item(page.ink.red("✗"), `${title}: ${why}`, page)),
  ];
}

function wrongTests({ wrongTests: tests }: Grade, page: Page): string[] {
  if (tests.length === 0) return [];
  const heading =
    tests.length === 1
      ? "1 test is wrong, and catches nothing:"
      : `${tests.length} tests are wrong, and catch nothing:`;
  return [
    page.ink.bold(heading),
    ...tests.flatMap(({ title, message, place }) => [
      ...item(page.ink.red("✗"), place ? `${title} (${place.file}:${place.line})` : title, page),
      ...paragraph(message, page, 4),
    ]),
  ];
}

function groupedBy<Item>(items: readonly Item[], key: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const each of items) groups.set(key(each), [...(groups.get(key(each)) ?? []), each]);
  return [...groups];
}

function gaps({ missed, setAside: aside, wrongTests: wrong }: Grade, page: Page): string[] {
  if (missed.length === 0)
    return ["Every known fault that this spec rules out would turn a test red."];
  return [
    page.ink.bold(
      aside.length + wrong.length > 0 ? "No test that counts covers:" : "No test covers:",
    ),
    ...groupedBy(missed, ({ gap }) => gap).flatMap(([gap, misses]) => [
      ...item("·", misses.length > 1 ? `${gap} (${misses.length} faults)` : gap, page),
      ...[...new Set(misses.flatMap(({ reveal }) => reveal ?? []))].flatMap((game) =>
        paragraph(game, page, 6).map((line) => page.ink.cyan(line)),
      ),
    ]),
  ];
}

function setAside({ setAside: tests }: Grade, page: Page): string[] {
  if (tests.length === 0) return [];
  return [
    `${plural(tests.length, "test")} set aside, with no blame:`,
    ...groupedBy(tests, ({ reason }) => reason).flatMap(([reason, group]) => [
      ...item("·", `${group.length} × ${reason}`, page),
      page.ink.dim(
        `      ${clipped(`${group.length > 1 ? "such as: " : ""}${group[0].title}`, page.width - 6)}`,
      ),
    ]),
  ];
}

export function gradeText(grade: Grade, page: Page): string {
  const { problem, missed } = grade;
  const offersHint = !problem && missed.some(({ reveal }) => !reveal);
  return joinBlocks([
    headline(grade, page),
    tally(grade, page),
    ownCode(grade.own, problem, page),
    wrongTests(grade, page),
    setAside(grade, page),
    problem ? [] : gaps(grade, page),
    offersHint ? [page.ink.dim("--hint shows a game that reveals each.")] : [],
  ]);
}

export function gradeJson({
  caught,
  missed,
  wrongTests: wrong,
  setAside: aside,
  own,
  problem,
}: Grade): string {
  const reveals = missed.flatMap(({ id, reveal }) => (reveal ? [[id, reveal]] : []));
  return jsonLine({
    caught,
    missed: missed.map(({ id }) => id),
    wrongTests: wrong.map(({ title }) => title),
    setAside: aside.map(({ title }) => title),
    ownTests: own.status,
    message: problem ?? `${caught.length} of ${caught.length + missed.length} faults caught.`,
    ...(reveals.length > 0 && { hints: Object.fromEntries(reveals) }),
  });
}
