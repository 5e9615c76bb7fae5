// Any other language, by its grammar in highlight.js. A highlighter may err, so its work is checked.
import core from "highlight.js/lib/core";
import { GRAMMARS, type Grammar } from "./grammars";
import { depthOf, joined, textsOf, type Piece } from "./piece";

const hljs = core.newInstance();
for (const { extensions, rules } of GRAMMARS) hljs.registerLanguage(extensions[0], rules);

/** The highlighter's time grows with the square of a line's length. */
const LONGEST_LINE = 2000;
/** Put after the source. If it comes back in a string, then that string was never closed. */
const END = "\n;end_of_source";
const ESCAPED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };

function kindWithin(scopes: readonly string[]): Piece["kind"] {
  if (scopes.includes("comment")) return "comment";
  const nearest = scopes.findLast((scope) => ["string", "regexp", "subst"].includes(scope));
  return nearest && nearest !== "subst" ? "string" : "code";
}

function piecesIn(markup: string): Piece[] {
  const scopes: string[] = [];
  const pieces: Piece[] = [];
  for (const [part, scope] of markup.matchAll(/<span class="(?:hljs-)?([^"]*)">|<\/span>|[^<]+/g)) {
    if (scope !== undefined) scopes.push(scope);
    else if (part === "</span>") scopes.pop();
    else {
      // A source may also be cut short within what a string interpolates.
      const isLeftOpen = part.endsWith(END.slice(2)) && scopes.includes("string");
      const kind = isLeftOpen ? "string" : kindWithin(scopes);
      const text = part.replace(/&([^;]+);/g, (_, name) => ESCAPED[name]);
      // A tag such as @author parts a comment in three.
      const goesOn = kind === "comment" && pieces.at(-1)?.kind === kind;
      pieces.push({ kind, text: goesOn ? pieces.pop()!.text + text : text });
    }
  }
  return joined(pieces);
}

/** Whether a string may have swallowed a comment, as in `print('a) # don't`. */
function hasStrayQuote(pieces: readonly Piece[], { sign }: Grammar): boolean {
  const isBalanced = depthOf(textsOf(pieces, "code").join("")) === 0;
  return pieces.some(({ kind, text }, index) => {
    if (kind !== "string" || !sign.test(text)) return false;
    const isOneLine = !text.includes("\n") || /^\w*("""|''')[^]*\1$/.test(text);
    return !isBalanced || !isOneLine || /^\p{L}/u.test(pieces[index + 1]?.text ?? "");
  });
}

export function highlightedPieces(source: string, grammar: Grammar): Piece[] | undefined {
  if (source.split("\n").some((line) => line.length > LONGEST_LINE)) return undefined;
  const [shebang] = /^(#![^[].*)?/.exec(source)!;
  const { value, illegal } = hljs.highlight(source.slice(shebang.length) + END, {
    language: grammar.extensions[0],
    ignoreIllegals: false,
  });
  const read = piecesIn(value);
  const last = read.pop()!;
  if (illegal || last.kind === "string" || !last.text.endsWith(END)) return undefined;
  const pieces = joined([
    { kind: "comment", text: shebang },
    ...read,
    { kind: last.kind, text: last.text.slice(0, -END.length) },
  ]);
  const hasMissed = textsOf(pieces, "code").some(
    (code) => grammar.sign.test(code) || code.includes('"'),
  );
  return hasMissed || hasStrayQuote(pieces, grammar) ? undefined : pieces;
}
