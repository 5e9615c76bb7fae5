// Which report `grade` prints.
import type { AttemptPath } from "../attempt/layout";
import { loadBundle } from "../languages/package-root";
import type { Spec } from "../laws/specs";
import { lessonStateOf } from "../practice/lessons/lesson-state";
import type { Marking } from "../practice/marking";
import type * as Csv from "../report/csv.bundle";
import { gradeJson, gradesJson } from "../report/grade/grade-json";
import { gradeText } from "../report/grade/grade-text";
import { gradesText } from "../report/grade/grades-text";
import { joinBlocks, type Page } from "../report/parts/ink";
import type * as Junit from "../report/junit.bundle";
import { lessonBlocks, lessonTitle } from "../report/grade/lesson-text";
import { flagsForOne } from "./check-many";
import type { PickFlags } from "./options";
import { pageFor, type Terminal } from "./terminal";

export interface GradeFlags extends PickFlags {
  format: "text" | "json" | "junit" | "csv";
  spec?: Spec;
  each?: boolean;
  min?: number;
  hint?: boolean;
  all?: boolean;
}

function lessonText({ lesson: result, grade }: Marking, attempt: AttemptPath, page: Page): string {
  if (!result) return "";
  const blocks = lessonBlocks(lessonStateOf(result, grade, attempt), page);
  return `${joinBlocks([[lessonTitle(result.lesson)], ...blocks])}\n`;
}

export function gradeReport(
  markings: readonly Marking[],
  attempts: readonly AttemptPath[],
  flags: GradeFlags,
  terminal: Terminal,
): string {
  const { format, each, min = 0, all = false, hint = false } = flags;
  const view = { all, hint };
  const [first, ...others] = markings;
  if (format === "csv") return loadBundle<typeof Csv>("csv").gradeCsv(markings, min);
  if (format === "junit") return loadBundle<typeof Junit>("junit").gradeJunit(markings, min);
  // With --each, a script gets one shape of JSON, however few have handed in.
  if (format === "json")
    return each || others.length > 0 ? gradesJson(markings, min, view) : gradeJson(first, view);

  const page = pageFor(terminal, terminal.stdout);
  if (others.length === 0)
    return lessonText(first, attempts[0], page) + gradeText(first.grade, view, page);
  const argumentsFor = (marking: Marking): string[] => [
    marking.grade.path,
    ...flagsForOne(attempts[markings.indexOf(marking)], flags),
  ];
  return gradesText(markings, { ...view, min, argumentsFor }, page);
}
