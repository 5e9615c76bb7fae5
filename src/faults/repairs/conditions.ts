// Repairs of a condition that asks the wrong thing, or is asked too late.
import ts from "typescript";
import { branches, operatorOf, type Change } from "../small-edits";

export const isTested = (node: ts.Node): boolean =>
  (ts.isIfStatement(node.parent) && node.parent.expression === node) ||
  (ts.isConditionalExpression(node.parent) && node.parent.condition === node) ||
  ["&&", "||"].includes(operatorOf(node.parent));

export const isValue = (node: ts.Node): boolean =>
  ts.isPropertyAccessExpression(node) ||
  ts.isElementAccessExpression(node) ||
  ts.isIdentifier(node) ||
  ts.isCallExpression(node);

/** A test that is the wrong way round. */
export const negations = (node: ts.Node): Change[] =>
  isValue(node) && isTested(node) ? [[node, `!${node.getText()}`]] : [];

/** `if (frame.second)` takes a ball of 0 for a ball that is not there. */
export function falsyZeros(node: ts.Node): Change[] {
  const isNegated =
    ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken;
  const value = isNegated ? node.operand : node;
  if (!isValue(value) || !isTested(node)) return [];
  const operator = isNegated ? "===" : "!==";
  return [[node, ...["undefined", "null"].map((none) => `${value.getText()} ${operator} ${none}`)]];
}

/** `first || second === 10` compares only the second. */
export function halfComparisons(node: ts.Node): Change[] {
  if (!ts.isBinaryExpression(node) || operatorOf(node) !== "||") return [];
  const { left, right } = node;
  if (!isValue(left) || !ts.isBinaryExpression(right) || !/^===?$/.test(operatorOf(right)))
    return [];
  return [[left, `${left.getText()} ${operatorOf(right)} ${right.right.getText()}`]];
}

/** `if (frame.push(pins) === 2)` does something, so to move it is more than to ask in another order. */
const acts = (node?: ts.Node): boolean =>
  node !== undefined &&
  ts.isIfStatement(node) &&
  /\.(push|pop|shift|unshift|splice)\(|\+\+|--/.test(node.expression.getText());

/** `if (strike || spare) … else if (spare)`: the other way round, `|| spare` would be dead. */
function asksTwice({ expression, elseStatement }: ts.IfStatement): boolean {
  if (!elseStatement || !ts.isIfStatement(elseStatement)) return false;
  const terms = expression.getText().split("||");
  return terms.some((term) => term.trim() === elseStatement.expression.getText());
}

/** The branches of one `if` or `?:`, the other way round. */
export const swappedBranches = (node: ts.Node): Change[] =>
  ts.isIfStatement(node) && (acts(node) || acts(node.elseStatement) || asksTwice(node))
    ? []
    : branches(node);

/** Of two `if`s in a row, the second should come first: a strike is asked about before a spare. */
export function lateQuestions(node: ts.Node): Change[] {
  if (!ts.isIfStatement(node) || !ts.isBlock(node.parent)) return [];
  const { statements } = node.parent;
  const next = statements.at(statements.indexOf(node) + 1);
  if (!next || !ts.isIfStatement(next) || acts(node) || acts(next)) return [];
  const { text } = node.getSourceFile();
  const start = node.getStart();
  const both = { getStart: () => start, end: next.end, getText: () => text.slice(start, next.end) };
  return [[both, next.getText() + text.slice(node.end, next.getStart()) + node.getText()]];
}
