import { UsageError } from "../attempt/errors";
import { LONGEST_TEXT } from "../bowling/notation/read-game";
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

const hasOpenBracket = (text: string): boolean => text.split("[").length > text.split("]").length;

/** A game a line, except that a list broken after a bracket or a comma runs on to its end. */
async function* gamesIn(lines: AsyncIterable<string>): AsyncGenerator<GivenGame> {
  let begun: GivenGame | undefined;
  let line = 0;
  for await (const text of lines) {
    line++;
    if (BLANK_LINE.test(text)) continue;
    const game: GivenGame = begun ? { ...begun, text: `${begun.text} ${text}` } : { text, line };
    const runsOn: boolean =
      game.text.length <= LONGEST_TEXT &&
      hasOpenBracket(game.text) &&
      (begun !== undefined || /[[,]\s*$/.test(text));
    begun = runsOn ? game : undefined;
    if (!runsOn) yield game;
  }
  if (begun) yield begun;
}

async function* fromInput(terminal: Terminal): AsyncGenerator<GivenGame> {
  if (terminal.stdin.isTTY) tell(terminal, "Type a game a line, such as X 8/ 7-. Ctrl+C quits.");
  let isEmpty = true;
  for await (const game of gamesIn(linesOf(terminal.stdin))) {
    // A reader that has left, such as `head`, wants no more.
    if (terminal.stdout.errored) return;
    isEmpty = false;
    yield game;
  }
  if (!isEmpty) return;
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
