import ts from "typescript";
import { nodesIn, type ConstraintRule } from "./rule";

const MOST_LINES = 5;

/** The lines on which a body has code. A function within it is measured by itself. */
function linesIn(body: ts.Node): number {
  const source = body.getSourceFile();
  const lines = new Set<number>();
  const pending = ts.isBlock(body) ? [...body.statements] : [body];
  for (const node of pending) {
    if (ts.isJSDoc(node) || node.getWidth() === 0) continue;
    if (ts.isToken(node) || ts.isFunctionLike(node))
      lines.add(source.getLineAndCharacterOfPosition(node.getStart()).line);
    else pending.push(...node.getChildren());
  }
  return lines.size;
}

/** Counted too, so that joining lines shortens nothing. */
const statementsIn = (body: ts.Node): number =>
  nodesIn(body, (node) => !ts.isFunctionLike(node))
    .filter((node) => ts.isBlock(node) || ts.isCaseClause(node) || ts.isDefaultClause(node))
    .reduce((total, { statements }) => total + statements.length, 0);

export const shortFunctions: ConstraintRule = (node) => {
  if (!ts.isFunctionLike(node) || !("body" in node) || !node.body) return undefined;
  const [lines, statements] = [linesIn(node.body), statementsIn(node.body)];
  if (Math.max(lines, statements) <= MOST_LINES) return undefined;
  const size = lines >= statements ? `${lines} lines of code` : `${statements} statements`;
  return `This function holds ${size}, and the most is ${MOST_LINES}.`;
};
