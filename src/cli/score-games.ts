import { readGame } from "../bowling/notation/read-game";
import type { Rolls } from "../bowling/rules";
import { answerOf, type AttemptAnswer } from "../check/answers";
import { answerBlocks } from "../report/score/answers-text";
import { gameJson } from "../report/score/game-json";
import { gameBlocks } from "../report/score/game-text";
import { joinBlocks, paragraph, type Page } from "../report/parts/ink";
import { choiceNote } from "../report/score/reading-words";
import { unreadableText } from "../report/score/unreadable-text";
import { UsageError } from "../attempt/errors";
import { findAttempts } from "../languages/find-attempts";
import { withSandbox } from "../languages/sandbox";
import { readBalls } from "../twists/read-balls";
import { RULES, type Twist } from "../twists/twists";
import { givenGames } from "./given-games";
import { replayFlags } from "./options";
import { progressBar } from "./progress";
import { pageFor, tell, type Terminal } from "./terminal";

export interface ScoreFlags {
  padded?: boolean;
  with?: string[];
  command?: string;
  twist?: Twist;
  format: "text" | "json";
}

type AskAttempts = (rolls: Rolls) => Promise<AttemptAnswer[]>;

/** The game, or else the text that says why it can't be read. */
function gameIn(
  text: string,
  { padded, twist }: ScoreFlags,
  prefix: string,
  page: Page,
): { rolls: Rolls; note?: string } | string {
  if (twist) {
    const rolls = readBalls(text, RULES[twist]);
    return typeof rolls === "string"
      ? joinBlocks([paragraph(`${prefix}${rolls}.`, page)])
      : { rolls };
  }
  const reading = readGame(text, padded ? "padded" : "any");
  return reading.kind === "game"
    ? { rolls: reading.rolls, note: choiceNote(reading) }
    : unreadableText(reading, prefix, page);
}

async function scoreEach(
  words: readonly string[],
  flags: ScoreFlags,
  terminal: Terminal,
  ask?: AskAttempts,
): Promise<number> {
  const { format, twist } = flags;
  const { stdout, stderr } = terminal;
  const page = pageFor(terminal, stdout);
  let [exitCode, gap] = [0, ""];
  for await (const { text, line } of givenGames(words, terminal)) {
    const prefix = line ? `Line ${line}: ` : "";
    const game = gameIn(text, flags, prefix, pageFor(terminal, stderr));
    if (typeof game === "string") {
      stderr.write(game);
      exitCode = 2;
      continue;
    }
    const { rolls, note } = game;
    const answers = await ask?.(rolls);
    if (answers?.some(({ outcome }) => !["agrees", "not-asked"].includes(outcome))) exitCode ||= 1;
    stdout.write(
      format === "json"
        ? gameJson(rolls, answers, twist)
        : gap +
            joinBlocks([
              ...gameBlocks(rolls, page, twist),
              ...(answers ? answerBlocks(answers, page, replayFlags(flags)) : []),
            ]),
    );
    gap = "\n";
    if (note) tell(terminal, prefix + note);
  }
  return exitCode;
}

function attemptsIn(
  paths: readonly string[],
  terminal: Terminal,
  command?: string,
): ReturnType<typeof findAttempts> {
  try {
    return findAttempts(paths, terminal.cwd, false, command);
  } catch (error) {
    if (!(error instanceof UsageError) || readGame(paths.at(-1)!).kind !== "game") throw error;
    throw new UsageError(`${error.message}\nIf the last word is the game, put it before --with.`);
  }
}

/** Explains each game given, and gives the exit code. */
export function scoreGames(
  words: readonly string[],
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<number> {
  const { command, twist } = flags;
  if (twist && flags.padded)
    throw new UsageError("--padded is for the usual rules, so leave it out.");
  if (command !== undefined && !flags.with)
    throw new UsageError("--command needs the folder to run in. Add --with and its path.");
  if (!flags.with) return scoreEach(words, flags, terminal);
  const { attempts, notes, withoutCommand } = attemptsIn(flags.with, terminal, command);
  for (const note of notes) tell(terminal, note);
  return withSandbox((sandbox) =>
    scoreEach(words, flags, terminal, async (rolls) => {
      const bar = progressBar(terminal);
      const answers: AttemptAnswer[] = [];
      for (const attempt of attempts) {
        bar.update({ stage: attempt.path, done: answers.length, total: attempts.length });
        answers.push(
          await answerOf(attempt, rolls, sandbox, { command, twist, withoutCommand }).finally(
            bar.end,
          ),
        );
      }
      return answers;
    }),
  );
}
