// `npm run play`. It runs through ts-node, unbundled, so that an edit to the match shows at once.
import { createHash, randomInt } from "node:crypto";
import { Command, InvalidArgumentError } from "commander";
import { Game } from "../../katas/attempt-3/game";
import type { Random } from "../../katas/attempt-3/pinfall";
import { plain } from "../report/parts/ink";
import { matchText } from "../report/play/match-text";
import { swallowedFlags } from "./swallowed-flags";
import { pageFor, type Terminal } from "./terminal";

const USUAL_NAMES = ["Ann", "Bo"];
const MOST_PLAYERS = 100;
const LONGEST_NAME = 60;

/** Hashing a count gives the same draws on every system and version of Node. */
function seededRandom(seed: number): Random {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

/** Not from ./options, which would have ts-node compile the whole harness for every match. */
function parseSeed(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 1842.");
}

function whatIsWrongWith(names: readonly string[]): string | undefined {
  if (names.length > MOST_PLAYERS)
    return `A match takes up to ${MOST_PLAYERS} players, not ${names.length}.`;
  if (names.some((name) => name.trim() === "" || name.length > LONGEST_NAME))
    return `Give each player a name of 1 to ${LONGEST_NAME} characters.`;
  return undefined;
}

/** Namesakes get their place in the order, so that the winner can be told from the others. */
const toldApart = (names: readonly string[]): string[] =>
  names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );

function play(names: readonly string[], seed: number, terminal: Terminal): void {
  const game = new Game(toldApart(names.length > 0 ? names : USUAL_NAMES), seededRandom(seed));
  const results = game.play();
  const { players, leaders } = game;
  const winners = results.filter((_, index) => leaders.includes(players[index]));
  const page = pageFor(terminal, terminal.stdout);
  const words = names.some((name) => name.startsWith("-")) ? ["--", ...names] : names;
  const replay = `Replay: ${page.command("play", "--seed", String(seed), ...words)}`;
  terminal.stdout.write(`${matchText(results, winners, page)}${page.ink.dim(replay)}\n`);
}

const { stdin, stdout, stderr, env } = process;

// A reader that has seen enough, such as `head`, is no error.
stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 2));

new Command("npm run play --")
  .description("Simulates a match between league bowlers.")
  .argument("[name...]", `the players (default: ${USUAL_NAMES.join(" ")})`)
  .option("--seed <number>", "replay an earlier match", parseSeed)
  .showHelpAfterError("Add --help to see what can be given.")
  .configureOutput({ writeErr: (text) => stderr.write(text.split("\n").map(plain).join("\n")) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action((names: string[], { seed }: { seed?: number }, command: Command) => {
    const terminal = { stdin, stdout, stderr, env, cwd: process.cwd(), viaNpmRun: true };
    const problem = swallowedFlags(command, process.argv, terminal) ?? whatIsWrongWith(names);
    if (problem) command.error(problem);
    play(names, seed ?? randomInt(1, 1_000_000), terminal);
  })
  .parse();
