// Tells a source's code from its strings, comments, docstrings and author fields.
import { extname } from "node:path";
import { withDocstrings } from "./docstrings";
import { withFields, withSymbolsApart } from "./fields";
import { gherkinPieces } from "./gherkin";
import { GRAMMARS, type Grammar } from "./grammars";
import { highlightedPieces } from "./highlighted";
import type { Piece } from "./piece";
import { scriptPieces } from "./script";

const grammarOf = (file: string): Grammar | undefined =>
  GRAMMARS.find(({ extensions }) => extensions.includes(extname(file).slice(1).toLowerCase()));

/** What starts a comment of one line. */
export const markOf = (file: string): string =>
  grammarOf(file)?.mark ?? (/\.feature$/i.test(file) ? "#" : "//");

/** A heredoc at the very start of a line goes to nothing: Ruby's other way to write a long comment. */
const withLooseHeredocs = (pieces: readonly Piece[]): Piece[] =>
  pieces.map(({ kind, text }, index) => {
    const startsLine = pieces[index - 1]?.text.endsWith("\n") ?? true;
    const isLoose = kind === "string" && text.startsWith("<<") && startsLine;
    return { kind: isLoose ? "comment" : kind, text };
  });

function tokenised(file: string, text: string): Piece[] | undefined {
  if (/\.[cm]?[jt]sx?$/i.test(file)) return scriptPieces(file, text);
  const grammar = grammarOf(file);
  const pieces = grammar && highlightedPieces(text, grammar);
  if (!pieces) return undefined;
  if (/\.rb$/i.test(file)) return withSymbolsApart(withLooseHeredocs(pieces));
  if (/\.exs?$/i.test(file)) return withSymbolsApart(pieces);
  return /\.(py|jl)$/i.test(file) ? withDocstrings(pieces) : pieces;
}

/** Undefined where a comment might be taken for something else. */
export function piecesOf(file: string, text: string): Piece[] | undefined {
  if (/\.feature$/i.test(file)) return gherkinPieces(text);
  try {
    const pieces = tokenised(file, text);
    const isWhole = pieces?.map((piece) => piece.text).join("") === text;
    return isWhole ? withFields(pieces) : undefined;
  } catch (error) {
    // The source is nested too deeply for the parser.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
