import type { Command } from "commander";
import { formatOption, twistOption } from "./options";
import { scoreGames, type ScoreFlags } from "./score-games";
import type { Terminal } from "./terminal";

const EXAMPLES = `
Examples of a game:
  "X 8/ 7- X -9 6/ -3 X X X72"    marks: X a strike, / a spare, - a miss
  "10 8 2 7 0"                    a number a ball; it need not be finished`;

/** Every option has a letter that no game has: any but F, G, S and X. */
const isOption = (arg: string): boolean => /^-[a-z-]*[a-eh-rt-wyz]/i.test(arg);

const TAKE_A_VALUE = ["--format", "--command", "--twist"];

/**
 * Moves the words of the game behind a `--`, where one that starts with a dash is no option.
 * The user's own `--` goes with them, since it may be a frame of two misses.
 */
export function withGameLast(args: readonly string[]): readonly string[] {
  if (args[0] !== "score") return args;
  const [options, game]: string[][] = [[], []];
  let isAmongPaths = false;
  for (const arg of args.slice(1)) {
    if (arg.startsWith("-")) isAmongPaths = arg === "--with";
    const isValue = isAmongPaths || TAKE_A_VALUE.includes(options.at(-1)!);
    (isOption(arg) || isValue ? options : game).push(arg);
  }
  // An option that lacks its value would take the -- for one.
  const lacksValue = ["--with", ...TAKE_A_VALUE].includes(options.at(-1)!);
  return lacksValue ? ["score", ...options] : ["score", ...options, "--", ...game];
}

export function addScore(
  program: Command,
  terminal: Terminal,
  exitWith: (code: number) => void,
): void {
  program
    .command("score")
    .description("explain a game as a scorecard, or see which attempts get it right")
    .argument("[game...]", "in quotes; if none, one game a line from standard input")
    .option("--with <path...>", "play the game on these attempts too")
    .option("--padded", "read 20 or 21 numbers, with a 0 after each strike of frames 1 to 9")
    .optionsGroup("Less often:")
    .addOption(twistOption())
    .option("--command <program>", "with --with: each scorer is this program, in any language")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", EXAMPLES)
    .action(async (words: string[], flags: ScoreFlags) => {
      exitWith(await scoreGames(words, flags, terminal));
    });
}
