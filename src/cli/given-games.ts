import { UsageError } from "../attempt/errors";
import { linesOf } from "./input-lines";
import { pageFor, tell, type Terminal } from "./terminal";

interface GivenGame {
  readonly text: string;
  /** Its line of standard input. */
  readonly line?: number;
}

/** A spreadsheet saves an empty row as its separators. */
const BLANK_LINE = /^[\s,;]*$/;

/** A game without quotes comes as many words. */
function fromWords(words: readonly string[], terminal: Terminal): GivenGame {
  const game = words[0] === "--" && words.length > 1 ? words.slice(1) : words;
  if (game !== words && game.length > 1)
    tell(terminal, "Note: the first -- was not read as a frame. If it is one, quote the game.");
  return { text: game.join(" ") };
}

async function* fromInput(terminal: Terminal): AsyncGenerator<GivenGame> {
  if (terminal.stdin.isTTY) tell(terminal, "Type a game a line, such as X 8/ 7-. Ctrl+C quits.");
  let [line, games] = [0, 0];
  for await (const text of linesOf(terminal.stdin)) {
    line++;
    // A reader that has left, such as `head`, wants no more.
    if (terminal.stdout.errored) return;
    if (BLANK_LINE.test(text)) continue;
    games++;
    yield { text, line };
  }
  if (games > 0) return;
  const example = pageFor(terminal, terminal.stderr).command("score", "X 8/ 7-");
  throw new UsageError(
    `No game was given. Give one, or one a line on standard input:\n  ${example}`,
  );
}

/** The game on the command line, or else those on standard input. */
export const givenGames = (
  words: readonly string[],
  terminal: Terminal,
): Iterable<GivenGame> | AsyncIterable<GivenGame> =>
  words.length > 0 ? [fromWords(words, terminal)] : fromInput(terminal);
