// In Python and Julia, a statement that is nothing but strings is a comment.
import { depthOf, type Piece } from "./piece";

const INTERPOLATION = /(?<=")(\{[^]*?\}|\$\([^]*?\))(?=")/g;
/** `if x:`, after which a statement may follow on the same line. */
const HEAD =
  /^[ \t]*(\)|(async|case|class|def|elif|else|except|finally|for|if|try|while|with)\b).*:/;
const ONLY_STRINGS = new RegExp(
  String.raw`(?<=^|;|${HEAD.source})[ \t(]*"[" \t()\\]*(?=;|$)`,
  "gm",
);

/** Letter for letter: a string is all quotes, with what it interpolates, and a comment is blank. */
const outlineOf = (pieces: readonly Piece[]): string =>
  pieces
    .map(({ kind, text }) =>
      kind === "code" ? text : (kind === "comment" ? " " : '"').repeat(text.length),
    )
    .join("")
    .replace(INTERPOLATION, (code) => '"'.repeat(code.length));

/** If a bracket is never closed, nothing tells which lines it joins. */
function withStatementsOnOneLine(outline: string): string {
  const continued = outline.replaceAll("\\\n", "  ");
  if (depthOf(continued) !== 0) return continued;
  let depth = 0;
  return continued.replace(/(.*)\n/g, (whole, line) => {
    depth += depthOf(line);
    return depth > 0 ? `${line} ` : whole;
  });
}

export function withDocstrings(pieces: readonly Piece[]): Piece[] {
  const outline = withStatementsOnOneLine(outlineOf(pieces));
  const marked = outline.replace(ONLY_STRINGS, (statement) => statement.replaceAll('"', "#"));
  let end = 0;
  return pieces.map(({ kind, text }) => {
    const isDocstring = marked[end] === "#";
    end += text.length;
    return { kind: isDocstring ? "comment" : kind, text };
  });
}
