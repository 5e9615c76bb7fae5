import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { plain } from "../report/parts/ink";
import { UsageError } from "../attempt/errors";
import { addCheck } from "./check";
import { tellFailure } from "./failures";
import { addGrade } from "./grade";
import { addHistory } from "./history";
import { addMocha } from "./mocha";
import { addNew } from "./new";
import { addPlay } from "./play";
import { addReview } from "./review";
import { addScore, withGameLast } from "./score";
import { swallowedFlags } from "./swallowed-flags";
import type { Terminal } from "./terminal";
import { addWatch } from "./watch";

const COMMANDS = [
  addCheck,
  addNew,
  addWatch,
  addHistory,
  addGrade,
  addReview,
  addScore,
  addPlay,
  addMocha,
];

/** Where --hint has levels, a bare one takes no value, or it would swallow the path that follows. */
function withHintLevels(args: readonly string[]): readonly string[] {
  if (!["check", "watch"].includes(args[0])) return args;
  return args.map((arg, index) =>
    arg === "--hint" && !/^[12]$/.test(args[index + 1]) ? "--hint=1" : arg,
  );
}

/** Runs one command line, and gives its exit code. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  let exitCode = 0;
  const program = new Command("bowling-kata")
    .description("Judges a ten-pin bowling scorer, and says what the mistake is.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see what can be given.")
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text.split("\n").map(plain).join("\n")),
    });
  program.hook("preSubcommand", (_, command) => {
    const lost = swallowedFlags(command, args, terminal);
    if (lost) throw new UsageError(lost);
  });
  for (const add of COMMANDS) add(program, terminal, (code) => (exitCode = code));

  try {
    await program.parseAsync(withHintLevels(withGameLast(args)), { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    tellFailure(error, terminal);
    return 2;
  }
}
