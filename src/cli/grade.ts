import type { Command } from "commander";
import { choicesIn } from "../attempt/choices";
import type { Choices } from "../attempt/kata-json";
import type { AttemptPath } from "../attempt/layout";
import { inPool } from "../check/pool";
import { findAttempts } from "../languages/find-attempts";
import { withSandbox } from "../languages/sandbox";
import { appendToJournal } from "../practice/journal/journal";
import { gradeEntry } from "../practice/journal/record";
import { MARK, mark, shortfallsOf, standingOf, type Marking } from "../practice/marking";
import { shortfallSentence } from "../report/grade/marking-words";
import { countingOn } from "./check-many";
import { defaultAttempt } from "./default-attempt";
import { tellHarnessFailure } from "./failures";
import { gradeReport, type GradeFlags } from "./grade-report";
import { addPickOptions } from "./option-groups";
import { eachOption, formatOption, numberThat, specOption } from "./options";
import { progressBar } from "./progress";
import { tell, type Terminal } from "./terminal";

/** A learner's own grade, which goes into their journal. */
async function markOne(
  attempt: AttemptPath,
  choices: Choices,
  terminal: Terminal,
): Promise<Marking> {
  const bar = progressBar(terminal);
  bar.update({ stage: "running the tests", done: 0, total: 1 });
  const marking = await withSandbox((sandbox) =>
    mark(attempt, choices, sandbox, { onProgress: bar.update }),
  ).finally(bar.end);
  const { grade, lesson } = marking;
  if (!grade.problem) {
    const note = appendToJournal(attempt.absolute, gradeEntry(grade, lesson?.isMet));
    if (note) tell(terminal, note);
  }
  return marking;
}

/** A coach's grades of other people's work, which is left as it is. */
function markMany(
  attempts: readonly AttemptPath[],
  choices: Choices,
  terminal: Terminal,
): Promise<Marking[]> {
  const bar = progressBar(terminal);
  return inPool(MARK, attempts, choices, countingOn(bar, attempts.length)).finally(bar.end);
}

async function runGrade(paths: string[], flags: GradeFlags, terminal: Terminal): Promise<number> {
  const { each = false, min = 0 } = flags;
  const { attempts, notes, looseAttempts } =
    paths.length > 0
      ? findAttempts(paths, terminal.cwd, each)
      : { attempts: [defaultAttempt(terminal)], notes: [], looseAttempts: [] };
  for (const note of notes) tell(terminal, note);
  const choices = choicesIn({ ...flags, looseAttempts });
  const markings =
    each || attempts.length > 1
      ? await markMany(attempts, choices, terminal)
      : [await markOne(attempts[0], choices, terminal)];
  terminal.stdout.write(gradeReport(markings, attempts, flags, terminal));

  if (markings.length === 1 && shortfallsOf(markings[0], min).includes("under-min"))
    tell(terminal, shortfallSentence("under-min", markings[0], min));
  if (tellHarnessFailure(markings, terminal)) return 2;
  return markings.every((marking) => standingOf(marking, min) === "passed") ? 0 : 1;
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
  const command = program
    .command("grade")
    .description("show which known mistakes an attempt's own tests would let through")
    .argument("[path...]", "attempts, or a folder of them (default: the one last made by new)")
    .option("--hint", "show a game for each test to write")
    .option("--all", "list every test to write, with the faults that it would catch")
    .addOption(specOption())
    .optionsGroup("For a class or a script:")
    .option("--min <percent>", "fail if fewer faults than this are caught", percent)
    .addOption(eachOption())
    .addOption(formatOption("text", "json", "junit", "csv"));
  addPickOptions(command);
  command.action(async (paths: string[], flags: GradeFlags) =>
    exitWith(await runGrade(paths, flags, terminal)),
  );
}
