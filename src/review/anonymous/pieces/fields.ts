// Finds the values that say who wrote a source, as in `__author__ = "Ida Lime"`.
import { depthOf, type Piece } from "./piece";

/** AUTHOR, coauthors and author_email, but not authority. */
const PERSON = /(author|maintainer)s?(_\w+|name|e?mail|url)?|e_?mail/;
const OTHER_NAME =
  /(\b|_)(copyright|credits|__(contact|doc|licen[cs]e)__|(created|written)_?by|(module|type)doc|(?<=@|\[)doc)/;
/** `__author__ =`, `author: [`, `@Author(name =` or `@moduledoc`, just before a value. */
const FIELD = new RegExp(
  String.raw`(${PERSON.source}|${OTHER_NAME.source})_*["']?[ \t]*(~s|([=:([{]|<-)[\s=>:([{\\]*([\w.[\]%]+\s*[=:(]\s*[[(]?\s*)?)?$`,
  "i",
);
const SYMBOL = /((?<![\w:]):\p{L}[\p{L}\d_]*)/u;

/** Makes each `:name` a piece of its own, since a symbol may be a field's value. */
export const withSymbolsApart = (pieces: readonly Piece[]): Piece[] =>
  pieces.flatMap((piece) =>
    piece.kind === "code" ? piece.text.split(SYMBOL).map((text) => ({ ...piece, text })) : piece,
  );

const isValue = ({ kind, text }: Piece): boolean =>
  kind === "string" || SYMBOL.exec(text)?.[0] === text;

/** How deep in a field's brackets this code ends. Undefined if the field ends within it. */
function depthAfter(code: string, start: number): number | undefined {
  const goesOn = /^\s*[+\\]/.test(code);
  let depth = start;
  for (const letter of code) {
    depth += depthOf(letter);
    if (depth < 0 || (depth === 0 && !goesOn && "\n;,".includes(letter))) return undefined;
  }
  return depth;
}

/** The values of an author field, up to the end of its line or of its brackets. */
export function withFields(pieces: readonly Piece[]): Piece[] {
  let depth: number | undefined;
  let before = "";
  return pieces.map((piece) => {
    const { kind, text } = piece;
    if (kind === "comment") return piece;
    if (isValue(piece) && depth === undefined) {
      const field = FIELD.exec(before);
      if (field) depth = depthOf(field[0]);
    }
    if (kind === "code" && depth !== undefined) depth = depthAfter(text, depth);
    before = (before + text).slice(-100);
    return isValue(piece) && depth !== undefined ? { kind: "field", text } : piece;
  });
}
