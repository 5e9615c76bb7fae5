import type { Grade, NextTest, OwnTests, Remark, TestFailure } from "../../grade/results";
import { faultsTried, percentCaught } from "../../practice/marking";
import { plural } from "../../words";
import { describePlace } from "../../attempt/errors";
import { placeLines } from "../parts/line-text";
import { clipped, item, joinBlocks, painted, paragraph, plain, type Page } from "../parts/ink";
import { failureLines, outdatedLines } from "./own-tests-text";
import { generatedLines, weakTestsLines, whyMissedLines } from "./weakness-text";
import { rulesName } from "../../check/verdict";

const BAR = 30;
const MOST_LISTED = 3;

/** What the learner has asked to see. */
export interface GradeView {
  readonly all: boolean;
  readonly hint: boolean;
}

export function gradeBar(grade: Grade, width: number): string {
  const percent = Math.floor(percentCaught(grade));
  return "█".repeat(Math.floor((percent * width) / 100)).padEnd(width, "░");
}

const failedTest = (test: TestFailure, page: Page, isBrief: boolean): string[] => [
  ...item(page.ink.red("✗"), test.title, page),
  ...failureLines(test, page, isBrief),
];

function headline(grade: Grade, page: Page): string[] {
  const { ink } = page;
  const isClean = !grade.problem && grade.missed.length === 0 && grade.wrongTests.length === 0;
  const title = ink.bold(
    (isClean ? ink.green : ink.red)(`${isClean ? "✓" : "✗"} ${plain(grade.path)}`),
  );
  return [
    `${title}   ${rulesName(grade)}${grade.graded ? `   ${ink.dim(`tests of ${plain(grade.graded)}`)}` : ""}`,
  ];
}

function tally(grade: Grade, page: Page): string[] {
  const { problem, caught, counted } = grade;
  if (problem) return paragraph(`Nothing to grade. ${problem}`, page);
  const percent = Math.floor(percentCaught(grade));
  const bar = gradeBar(grade, BAR);
  return [
    `  ${bar}  ${page.ink.bold(`${caught.length} of ${faultsTried(grade)} faults caught`)} (${percent}%) by ${plural(counted, "test")}`,
  ];
}

/** The first few, unless all are asked for. */
function listed<Item>(
  items: readonly Item[],
  { all }: GradeView,
  linesOf: (item: Item, index: number) => string[],
): string[] {
  const shown = all ? items : items.slice(0, MOST_LISTED);
  const more = items.length - shown.length;
  return [...shown.flatMap(linesOf), ...(more > 0 ? [`  … and ${more} more (--all)`] : [])];
}

function someOf(some: number, all: number, verb: "pass" | "fail"): string {
  const does = verb === "pass" ? "passes" : "fails";
  if (some < all) return `${some} of ${all} tests ${some === 1 ? does : verb}`;
  return all === 1 ? `your test ${does}` : `${all === 2 ? "both" : `all ${all}`} tests ${verb}`;
}

function ownSummary({ status, passed, skipped, failures, hasOnly }: OwnTests): string {
  const ran = passed + failures.length;
  const result = status === "red" ? someOf(failures.length, ran, "fail") : someOf(ran, ran, "pass");
  const left = skipped > 0 ? ` ${skipped} skipped${hasOnly ? ", with an .only left in" : ""}.` : "";
  return `On your own code, ${result}.${left}`;
}

function ownCode(
  { own, problem, wrongTests: wrong }: Grade,
  view: GradeView,
  page: Page,
): string[] {
  const { status, failures, message, place, notes = [] } = own;
  const hasRun = status === "green" || status === "red";
  const why = hasRun ? message : `On your own code, the tests did not all run. ${message}`;
  const unexplained = failures.filter(({ title }) => !wrong.some((test) => test.title === title));
  return [
    ...(hasRun ? paragraph(ownSummary(own), page) : []),
    ...listed(unexplained, view, (failure) => failedTest(failure, page, !view.all)),
    ...(message && message !== problem ? paragraph(why!, page) : []),
    ...placeLines(place, page),
    ...notes.flatMap((note) => paragraph(note, page)),
  ];
}

const outdated = ({ wrongTests: tests }: Grade, _: GradeView, page: Page): string[] =>
  outdatedLines(
    tests.filter(({ isOutdated }) => isOutdated),
    Infinity,
    page,
  );

function wrongTests(grade: Grade, view: GradeView, page: Page): string[] {
  const tests = grade.wrongTests.filter(({ isOutdated }) => !isOutdated);
  if (tests.length === 0) return [];
  const heading =
    tests.length === 1
      ? "1 test is wrong, and catches nothing:"
      : `${tests.length} tests are wrong, and catch nothing:`;
  return [page.ink.bold(heading), ...listed(tests, view, (test) => failedTest(test, page, false))];
}

function groupedBy<Item>(items: readonly Item[], key: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const each of items) groups.set(key(each), [...(groups.get(key(each)) ?? []), each]);
  return [...groups];
}

function nextTests({ next, missed, problem }: Grade, view: GradeView, page: Page): string[] {
  const { ink } = page;
  if (problem) return [];
  if (missed.length === 0)
    return ["Every known fault that this spec rules out would turn a test red."];
  const linesOf = ({ caption, example, catches }: NextTest, index: number): string[] => [
    ...item(
      `${index + 1}.`,
      `${caption} (${index > 0 ? `${catches.length} more` : `can catch ${catches.length}`})`,
      page,
    ),
    ...(view.hint ? painted(example, ink.cyan, page, 5) : []),
    ...missed
      .filter(({ id }) => view.all && catches.includes(id))
      .flatMap(({ cause }) => item("   ·", cause, page).map((line) => ink.dim(line))),
  ];
  return [
    ink.bold("Write these tests next, for faults that none of yours tells apart:"),
    ...listed(next, view, linesOf),
    ...(view.hint ? [] : [ink.dim("--hint shows a game for each.")]),
  ];
}

function redundant({ redundant: titles }: Grade, view: GradeView, page: Page): string[] {
  if (titles.length === 0) return [];
  return [
    `${plural(titles.length, "test")} caught nothing that the others did not:`,
    ...listed(titles, view, (title) => [`  · ${clipped(title, page.width - 4)}`]),
  ];
}

function remarks(tests: readonly Remark[], heading: string, view: GradeView, page: Page): string[] {
  if (tests.length === 0) return [];
  return [
    `${plural(tests.length, "test")} ${heading}:`,
    ...groupedBy(tests, ({ reason }) => reason).flatMap(([reason, group]) => [
      ...item("·", `${group.length} × ${reason}`, page),
      ...(view.all ? group : group.slice(0, 1)).map(({ title, place }) => {
        const lead = view.all || group.length === 1 ? "" : "such as: ";
        const where = place ? ` (${describePlace(place)})` : "";
        return page.ink.dim(`      ${clipped(lead + title + where, page.width - 6)}`);
      }),
    ]),
  ];
}

const setAside = (grade: Grade, view: GradeView, page: Page): string[] =>
  remarks(grade.setAside, "set aside", view, page);

const stalled = (grade: Grade, view: GradeView, page: Page): string[] =>
  remarks(grade.stalled, "did not always finish, and only a failure is a catch", view, page);

const generated = ({ generated: all }: Grade, view: GradeView, page: Page): string[] =>
  all.length === 0
    ? []
    : [
        "What each property's generator made:",
        ...listed(all, view, (it) => generatedLines(it, page)),
      ];

export function gradeText(grade: Grade, view: GradeView, page: Page): string {
  const blocks = [
    generated,
    nextTests,
    outdated,
    wrongTests,
    ownCode,
    stalled,
    setAside,
    redundant,
  ];
  return joinBlocks([
    headline(grade, page),
    tally(grade, page),
    whyMissedLines(grade, page),
    weakTestsLines([...grade.flaky, ...grade.hollow], page),
    ...blocks.map((block) => block(grade, view, page)),
  ]);
}
