import { createHash, randomInt } from "node:crypto";
import type { Command } from "commander";
import type { Random } from "../../katas/attempt-3/pinfall";
import { UsageError } from "../attempt/errors";
import { matchText } from "../report/play/match-text";
import { loadMatch } from "./load-match";
import { numberThat } from "./options";
import { pageFor, type Terminal } from "./terminal";

const USUAL_NAMES = ["Ann", "Bo"];
const MOST_PLAYERS = 100;
const LONGEST_NAME = 60;

/** Hashing a count gives the same draws on every system and version of Node. */
function seededRandom(seed: number): Random {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

/** @throws UsageError */
function mustBePlayers(names: readonly string[]): void {
  if (names.length > MOST_PLAYERS)
    throw new UsageError(`A match takes up to ${MOST_PLAYERS} players, not ${names.length}.`);
  if (names.some((name) => name.trim() === "" || name.length > LONGEST_NAME))
    throw new UsageError(`Give each player a name of 1 to ${LONGEST_NAME} characters.`);
}

/** Namesakes get their place in the order, so that the winner can be told from the others. */
const toldApart = (names: readonly string[]): string[] =>
  names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );

async function play(names: readonly string[], seed: number, terminal: Terminal): Promise<void> {
  mustBePlayers(names);
  const { Game } = await loadMatch();
  const game = new Game(toldApart(names.length > 0 ? names : USUAL_NAMES), seededRandom(seed));
  const results = game.play();
  const { players, leaders } = game;
  const winners = results.filter((_, index) => leaders.includes(players[index]));
  const page = pageFor(terminal, terminal.stdout);
  const words = names.some((name) => name.startsWith("-")) ? ["--", ...names] : names;
  const replay = `Replay: ${page.command("play", "--seed", String(seed), ...words)}`;
  terminal.stdout.write(`${matchText(results, winners, page)}${page.ink.dim(replay)}\n`);
}

export function addPlay(program: Command, terminal: Terminal): void {
  const seed = numberThat(Number.isSafeInteger, "a whole number, such as 1842");
  program
    .command("play")
    .description("simulate a match between league bowlers")
    .argument("[name...]", `the players (default: ${USUAL_NAMES.join(" ")})`)
    .option("--seed <number>", "replay an earlier match", seed)
    .action((names: string[], flags: { seed?: number }) =>
      play(names, flags.seed ?? randomInt(1, 1_000_000), terminal),
    );
}
