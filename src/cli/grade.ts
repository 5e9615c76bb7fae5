import { dirname } from "node:path";
import type { Command } from "commander";
import { gradeJson, gradeText, percentCaught } from "../report/grade-text";
import { gradeTests } from "../grade/grade";
import type { Spec } from "../laws/specs";
import { appendToJournal } from "../practice/journal/journal";
import { gradeEntry } from "../practice/journal/record";
import { rememberedIn } from "../attempt/choices";
import { judgeLesson } from "../practice/lessons/judge-lesson";
import { lessonNumbered } from "../practice/lessons/lessons";
import { progressIn } from "../practice/lessons/progress";
import { joinBlocks } from "../report/ink";
import { lessonBlocks, lessonTitle } from "../report/lesson-text";
import type { HintLevel } from "../report/failure-text";
import { findAttempt } from "../languages/find-attempts";
import { withSandbox } from "../languages/sandbox";
import { defaultAttempt } from "./default-attempt";
import {
  addPickOptions,
  formatOption,
  hintOption,
  numberThat,
  specOption,
  type PickFlags,
} from "./options";
import { progressBar } from "./progress";
import { pageFor, tell, type Terminal } from "./terminal";

interface GradeFlags extends PickFlags {
  format: "text" | "json";
  spec?: Spec;
  min?: number;
  hint?: HintLevel;
  all?: boolean;
}

async function runGrade(
  path: string | undefined,
  { format, min = 0, hint, all = false, ...choices }: GradeFlags,
  terminal: Terminal,
): Promise<number> {
  const attempt = path === undefined ? defaultAttempt(terminal) : findAttempt(path, terminal.cwd);
  const bar = progressBar(terminal);
  bar.update({ stage: "running the tests", done: 0, total: 1 });
  const { lesson } = rememberedIn(attempt.absolute);
  const { grade, result } = await withSandbox(async (sandbox) => ({
    result: lesson ? await judgeLesson(lessonNumbered(lesson), attempt, sandbox) : undefined,
    grade: await gradeTests(attempt, choices, sandbox, { onProgress: bar.update }),
  })).finally(bar.end);

  if (!grade.problem) {
    const note = appendToJournal(attempt.absolute, gradeEntry(grade, result?.isMet));
    if (note) tell(terminal, note);
  }
  const view = { all, hint: Boolean(hint) };
  const page = pageFor(terminal, terminal.stdout);
  if (result && format === "text") {
    const after = result.isMet
      ? { grade, progress: progressIn(dirname(attempt.absolute)) }
      : undefined;
    terminal.stdout.write(
      `${joinBlocks([[lessonTitle(result.lesson)], ...lessonBlocks({ result, after }, page)])}\n`,
    );
  }
  terminal.stdout.write(
    format === "json" ? gradeJson(grade, view, result) : gradeText(grade, view, page),
  );
  const isUnderMin = !grade.problem && percentCaught(grade) < min;
  if (isUnderMin) tell(terminal, `That is under the ${min}% that --min asks for.`);
  return grade.problem || isUnderMin || grade.wrongTests.length > 0 || result?.isMet === false
    ? 1
    : 0;
}

export function addGrade(
  program: Command,
  terminal: Terminal,
  exitWith: (code: number) => void,
): void {
  const percent = (value: string): number =>
    numberThat(
      (number) => number >= 0 && number <= 100,
      "a percentage from 0 to 100",
    )(value.replace(/%$/, ""));
  addPickOptions(
    program
      .command("grade")
      .description("show which known mistakes an attempt's own tests would let through")
      .argument("[path]", "an attempt (default: the one last made by new)")
      .addOption(formatOption("text", "json"))
      .option("--min <percent>", "fail if fewer faults than this are caught", percent)
      .option("--all", "list every test to write, with the faults that it would catch")
      .addOption(hintOption("show a game for each test to write"))
      .addOption(specOption()),
  ).action(async (path: string | undefined, flags: GradeFlags) =>
    exitWith(await runGrade(path, flags, terminal)),
  );
}
