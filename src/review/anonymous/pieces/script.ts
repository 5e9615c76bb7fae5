// JavaScript and TypeScript, by TypeScript's parser.
import ts from "typescript";
import { joined, textsOf, type Piece } from "./piece";

const { SyntaxKind } = ts;
const COMMENTS = [
  SyntaxKind.SingleLineCommentTrivia,
  SyntaxKind.MultiLineCommentTrivia,
  SyntaxKind.ShebangTrivia,
  SyntaxKind.ConflictMarkerTrivia,
];

/** An unclosed string, template or regular expression; a stray # or such; a sentence among the code. */
const MISREAD = [1002, 1160, 1161, 1127, 18026, 1434, 1435];

const isText = (node: ts.Node): boolean =>
  ts.isStringLiteral(node) ||
  ts.isTemplateLiteralToken(node) ||
  ts.isRegularExpressionLiteral(node) ||
  ts.isJsxText(node);

/** Only a parser can tell a regular expression from a division. Between literals, a scanner will do. */
function scanned(text: string): Piece[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, false, undefined, text);
  const pieces: Piece[] = [];
  while (scanner.scan() !== SyntaxKind.EndOfFileToken) {
    const kind = COMMENTS.includes(scanner.getToken()) ? "comment" : "code";
    pieces.push({ kind, text: scanner.getTokenText() });
  }
  return pieces;
}

export function scriptPieces(file: string, text: string): Piece[] | undefined {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const parts: Piece[][] = [];
  let done = 0;
  function visit(node: ts.Node): void {
    if (!isText(node)) return ts.forEachChild(node, visit);
    const start = ts.isJsxText(node) ? node.pos : node.getStart(source);
    parts.push(scanned(text.slice(done, start)));
    parts.push([{ kind: "string", text: text.slice(start, node.end) }]);
    done = node.end;
  }
  visit(source);
  const pieces = joined([...parts.flat(), ...scanned(text.slice(done))]);

  const { parseDiagnostics } = source as unknown as { parseDiagnostics: ts.Diagnostic[] };
  if (parseDiagnostics.length === 0) return pieces;
  // In `log('a); // don't`, half of the comment is in a string and half is code.
  const isMisread =
    parseDiagnostics.some(({ code }) => MISREAD.includes(code)) ||
    textsOf(pieces, "string").some((string) => /\/\/|\/\*/.test(string)) ||
    textsOf(pieces, "code").some((code) => /["'`]|\*\/|<!--/.test(code));
  return isMisread ? undefined : pieces;
}
