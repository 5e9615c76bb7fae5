// Tells a source's code from its strings, comments, docstrings and author fields.
import { extname } from "node:path";
import { gherkinPieces } from "./gherkin";
import { GRAMMARS, type Grammar } from "./grammars";
import { highlightedPieces } from "./highlighted";
import { depthOf, textsOf, type Piece } from "./piece";
import { scriptPieces } from "./script";

const FIELD_NAME =
  /(\b|_)(authors?|author_?name|maintainers?|copyright|credits|__(contact|doc|email|licen[cs]e)__|(created|written)_?by|(module|type)doc|(?<=@|\[)doc)_*/;
/** `__author__ =`, `author: [`, `@Author(name =` or `@moduledoc`, just before a string. */
const FIELD = new RegExp(
  String.raw`${FIELD_NAME.source}["']?[ \t]*(~s|([=:([{]|<-)[\s=>:([{\\]*([\w.[\]%]+\s*[=:(]\s*[[(]?\s*)?)?$`,
  "i",
);

const grammarOf = (file: string): Grammar | undefined =>
  GRAMMARS.find(({ extensions }) => extensions.includes(extname(file).slice(1).toLowerCase()));

/** What starts a comment of one line. */
export const markOf = (file: string): string =>
  grammarOf(file)?.mark ?? (/\.feature$/i.test(file) ? "#" : "//");

/** The strings of an author field, up to the end of its line or of its brackets. */
function withFields(pieces: readonly Piece[]): Piece[] {
  let depth: number | undefined;
  let before = "";
  return pieces.map(({ kind, text }) => {
    if (kind === "comment") return { kind, text };
    if (kind === "string" && depth === undefined) {
      const field = FIELD.exec(before);
      // The name of a field is code, or is a key that is followed by its colon.
      if (field) depth = depthOf(field[0]);
    }
    if (kind === "code" && depth !== undefined) {
      depth += depthOf(text);
      if (depth < 0 || (depth === 0 && /[\n;,]/.test(text) && !/^\s*[+\\]/.test(text)))
        depth = undefined;
    }
    const isField = kind === "string" && depth !== undefined;
    before = (before + text).slice(-100);
    return { kind: isField ? "field" : kind, text };
  });
}

/** A string that is a statement of its own is a docstring. What it interpolates goes with it. */
function withDocstrings(pieces: readonly Piece[]): Piece[] {
  const isBalanced = depthOf(textsOf(pieces, "code").join("")) === 0;
  let depth = 0;
  let line = "";
  let docstringQuote: string | undefined;
  return pieces.map(({ kind, text }, index) => {
    const quote = /^\w*("""|'''|"|')/.exec(text)?.[1];
    const startsStatement = /^\s*((def |class |async |\)).*:\s*|.*;\s*)?$/.test(line);
    const mayBeLoose = depth === 0 || !isBalanced;
    const isUsed = /^[ \t]*[^\s{;]/.test(
      pieces[index + 1]?.kind === "code" ? pieces[index + 1].text : "",
    );
    const opens = kind === "string" && !docstringQuote && startsStatement && mayBeLoose && !isUsed;
    if (opens) docstringQuote = quote;
    const isDocstring = docstringQuote !== undefined;
    const isOnlyOpening = opens && /^\w*("""|'''|"|')$/.test(text);
    if (kind === "string" && docstringQuote && text.endsWith(docstringQuote) && !isOnlyOpening)
      docstringQuote = undefined;
    if (isDocstring) return { kind: "comment", text };
    if (kind === "code") depth += depthOf(text);
    if (kind !== "comment") line = (line + text).replaceAll("\\\n", " ").split("\n").at(-1)!;
    return { kind, text };
  });
}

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
  if (pieces && /\.rb$/i.test(file)) return withLooseHeredocs(pieces);
  return pieces && /\.(py|jl)$/i.test(file) ? withDocstrings(pieces) : pieces;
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
