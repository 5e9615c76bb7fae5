import type { Command } from "commander";
import { mustAskSomething } from "../check/asked-stages";
import { check } from "../check/check";
import { timed } from "../check/timed";
import type { CheckOptions, Verdict } from "../check/verdict";
import type * as Csv from "../report/csv.bundle";
import type * as Junit from "../report/junit.bundle";
import { matrixText } from "../report/check/matrix-text";
import { checkJson } from "../report/check/verdict-json";
import { verdictText, type View } from "../report/check/verdict-text";
import { findAttempts } from "../languages/find-attempts";
import { withSandbox } from "../languages/sandbox";
import { loadBundle } from "../languages/package-root";
import { checkMany, flagsForOne } from "./check-many";
import { defaultAttempt } from "./default-attempt";
import { tellHarnessFailure } from "./failures";
import { journalling } from "./journal-check";
import {
  addScorerOptions,
  addStageOptions,
  addViewOptions,
  noJournalOption,
} from "./option-groups";
import {
  checkOptionsFrom,
  eachOption,
  formatOption,
  type JudgingFlags,
  type ViewFlags,
} from "./options";
import { progressBar } from "./progress";
import { pageFor, tell, type Terminal } from "./terminal";
import type { AttemptPath } from "../attempt/layout";

interface CheckFlags extends JudgingFlags, ViewFlags {
  format: "text" | "json" | "junit" | "csv";
  each?: boolean;
  journal: boolean;
}

function report(
  verdicts: readonly Verdict[],
  attempts: readonly AttemptPath[],
  options: CheckOptions,
  flags: CheckFlags,
  terminal: Terminal,
): string {
  const { seed } = options;
  const { format, all, hint = 0 } = flags;
  if (format === "json") return checkJson(verdicts, seed, hint);
  if (format === "junit") return loadBundle<typeof Junit>("junit").checkJunit(verdicts, seed);
  if (format === "csv") return loadBundle<typeof Csv>("csv").checkCsv(verdicts, seed);
  const viewOf = (verdict: Verdict): View => ({
    seed,
    all,
    hint,
    flags: flagsForOne(attempts[verdicts.indexOf(verdict)], flags, options),
  });
  const page = pageFor(terminal, terminal.stdout);
  return verdicts.length > 1
    ? matrixText(verdicts, viewOf, page)
    : verdictText(verdicts[0], viewOf(verdicts[0]), page);
}

async function runCheck(paths: string[], flags: CheckFlags, terminal: Terminal): Promise<number> {
  const given = paths.length > 0 ? paths : [defaultAttempt(terminal).path];
  const { attempts, notes, ...room } = findAttempts(given, terminal.cwd, flags.each, flags.command);
  for (const note of notes) tell(terminal, note);
  const isBrief = flags.format === "csv" || (flags.format === "text" && !flags.all);
  const options = {
    ...checkOptionsFrom(flags, terminal),
    ...room,
    earliestOnly: isBrief,
    causeOnly: isBrief && attempts.length > 1,
  };
  mustAskSomething(attempts, options);
  const record =
    attempts.length > 1 ? undefined : journalling(attempts[0], options, flags, terminal);
  const bar = progressBar(terminal);
  const checking =
    attempts.length > 1
      ? checkMany(attempts, options, bar)
      : withSandbox(async (sandbox) => [
          await timed(() => check(attempts[0], options, sandbox, bar.update)),
        ]);
  const verdicts = await checking.finally(bar.end);
  terminal.stdout.write(report(verdicts, attempts, options, flags, terminal));
  await record?.(verdicts[0]);
  if (tellHarnessFailure(verdicts, terminal)) return 2;
  return verdicts.every(({ outcome }) => outcome === "passed") ? 0 : 1;
}

export function addCheck(
  program: Command,
  terminal: Terminal,
  exitWith: (code: number) => void,
): void {
  const command = program
    .command("check")
    .description("judge a scorer, or a folder of them")
    .argument("[path...]", "a scorer's folder or file (default: the attempt last made by new)");
  addViewOptions(command);
  addStageOptions(command);
  addScorerOptions(command);
  command
    .optionsGroup("For a class or a script:")
    .addOption(eachOption())
    .addOption(formatOption("text", "json", "junit", "csv"))
    .addOption(noJournalOption())
    .action(async (paths: string[], flags: CheckFlags) =>
      exitWith(await runCheck(paths, flags, terminal)),
    );
}
