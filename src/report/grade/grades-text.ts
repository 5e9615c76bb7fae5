// The report on the tests of many attempts.
import type { Grade } from "../../grade/results";
import {
  faultsTried,
  percentCaught,
  shortfallsOf,
  standingOf,
  type Marking,
} from "../../practice/marking";
import { count, plural } from "../../words";
import { gradeBar, gradeText, type GradeView } from "./grade-text";
import { joinBlocks, paragraph, type Page } from "../parts/ink";
import { SYMBOLS, tint } from "../parts/ladder";
import { shortfallSentence } from "./marking-words";
import { fitted, nameWidthFor, sharedFolderOf } from "../parts/name-column";

const BAR = 10;
/** All of a row but its name. */
const ROW_WIDTH = 45;

interface GradesView extends GradeView {
  readonly min: number;
  /** The arguments that grade one of them alone. */
  argumentsFor(marking: Marking): string[];
}

function figures(grade: Grade): string {
  if (grade.problem) return "no grade";
  const caught = `${grade.caught.length} of ${faultsTried(grade)}`.padStart(8);
  const percent = `${Math.floor(percentCaught(grade))}%`.padStart(4);
  return `${gradeBar(grade, BAR)}  ${caught}  ${percent}  ${plural(grade.counted, "test")}`;
}

/** Why it does not pass, and what a coach would want to know though it does. */
function remarksOn(marking: Marking, min: number): string[] {
  const { problem, own } = marking.grade;
  return [
    ...(problem ? [problem] : []),
    ...shortfallsOf(marking, min).map((shortfall) => shortfallSentence(shortfall, marking, min)),
    ...(own.status === "red" ? ["The tests are red on the attempt's own code."] : []),
  ];
}

function rows(markings: readonly Marking[], folder: string, min: number, page: Page): string[] {
  const names = markings.map(({ grade }) => grade.path.slice(folder.length));
  const width = nameWidthFor(names, page.width - ROW_WIDTH);
  return markings.flatMap((marking, index) => {
    const status = standingOf(marking, min) === "passed" ? "passed" : "failed";
    const name = tint(status, page.ink)(`${SYMBOLS[status]} ${fitted(names[index], width)}`);
    const remarks = remarksOn(marking, min).join(" ");
    return [`${name}  ${figures(marking.grade)}`, ...(remarks ? paragraph(remarks, page, 4) : [])];
  });
}

function tally(markings: readonly Marking[], min: number): string {
  const words = { passed: "passed", failed: "failed", ungraded: "with no grade" };
  const parts = Object.entries(words).flatMap(([standing, word]) => {
    const { length } = markings.filter((marking) => standingOf(marking, min) === standing);
    return length > 0 ? `${count(length)} ${word}` : [];
  });
  return `${plural(markings.length, "attempt")}: ${parts.join(", ")}.`;
}

export function gradesText(markings: readonly Marking[], view: GradesView, page: Page): string {
  const { min, all } = view;
  const folder = sharedFolderOf(markings.map(({ grade }) => grade));
  const graded = markings.filter(({ grade }) => !grade.problem);
  const weakest = graded.toSorted((a, b) => percentCaught(a.grade) - percentCaught(b.grade))[0];
  const footer = [
    all ? "Grade one of them again:" : "--all for every grade in full, or look at one attempt:",
    `  ${page.command("grade", ...view.argumentsFor(weakest ?? markings[0]))}`,
  ];
  return joinBlocks([
    ...(all ? markings : []).map(({ grade }) => [gradeText(grade, view, page).trimEnd()]),
    folder ? paragraph(`In ${folder}`, page) : [],
    rows(markings, folder, min, page),
    [page.ink.bold(tally(markings, min)), ...footer.map((line) => page.ink.dim(line))],
  ]);
}
