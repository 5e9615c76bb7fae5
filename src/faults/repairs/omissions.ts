// Repairs that put in what was left out.
import ts from "typescript";
import { operatorOf, type Change } from "../small-edits";
import { isCalled, isOwnMember, methodsBeside, partsOf, variablesAt } from "./scope";
import { isTested } from "./conditions";

/** Whether its function does nothing more after this statement. */
function isLast(statement: ts.Node): boolean {
  const { parent } = statement;
  if (ts.isFunctionLike(parent)) return true;
  if (ts.isBlock(parent)) return parent.statements.at(-1) === statement && isLast(parent);
  return ts.isIfStatement(parent) && isLast(parent);
}

const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  /^[-+]?=$/.test(operatorOf(node));

/** `isStrike(i) { this.rolls[i] === 10; }` works its answer out, and keeps it. */
export function unreturnedValues(node: ts.Node): Change[] {
  if (!ts.isExpressionStatement(node) || isAssignment(node.expression) || !isLast(node)) return [];
  return [[node, `return ${node.getText()}`]];
}

/** A function that adds up a total, and ends. */
export function unreturnedTotals(node: ts.Node): Change[] {
  if (!ts.isBlock(node) || !ts.isFunctionLike(node.parent)) return [];
  const last = node.statements.at(-1);
  if (!last || ts.isReturnStatement(last)) return [];
  const brace = node.getLastToken()!;
  const [, lineBreak, indent] = /(\r?\n)([ \t]*)\}$/.exec(brace.getFullText()) ?? [];
  if (!lineBreak) return [];
  const step = indent.includes("\t") ? "\t" : "  ";
  const totals = partsOf(node)
    .filter(isAssignment)
    .map(({ left }) => left.getText());
  return [[brace, ...totals.map((total) => `${step}return ${total};${lineBreak}${indent}}`)]];
}

/** A method that is named and not called. */
export function uncalledMethods(node: ts.Node): Change[] {
  if (!ts.isPropertyAccessExpression(node) && !ts.isIdentifier(node)) return [];
  if (isCalled(node)) return [];
  const isMethod = isOwnMember(node) && methodsBeside(node).includes(node.name.text);
  return isMethod || isTested(node) ? [[node, `${node.getText()}()`]] : [];
}

/** `let total;`, and a `reduce` that is given nothing to start from. */
export function missingZeros(node: ts.Node): Change[] {
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node))
    return node.initializer ? [] : [[node, node.getText().replace(/;?$/, " = 0$&")]];
  if (!ts.isCallExpression(node) || node.arguments.length !== 1) return [];
  return node.expression.getText().endsWith(".reduce") ? [[node.getLastToken()!, ", 0)"]] : [];
}

const isAdded = (node: ts.Node): boolean => /^\+=?$/.test(operatorOf(node.parent));

/** A ball that may not be there yet. */
export const missingDefaults = (node: ts.Node): Change[] =>
  ts.isElementAccessExpression(node) && isAdded(node) ? [[node, `(${node.getText()} ?? 0)`]] : [];

/** A sum that stops a ball short: `10 + rolls[i + 1]` for a strike. */
export function missingBalls(node: ts.Node): Change[] {
  if (!ts.isElementAccessExpression(node) || node.end !== node.parent.end) return [];
  if (!isAdded(node) && !ts.isReturnStatement(node.parent)) return [];
  const index = node.argumentExpression;
  const isOffset =
    ts.isBinaryExpression(index) && operatorOf(index) === "+" && ts.isNumericLiteral(index.right);
  const next = isOffset
    ? `${index.left.getText()} + ${Number(index.right.getText()) + 1}`
    : `${index.getText()} + 1`;
  return [[node, `${node.getText()} + ${node.expression.getText()}[${next}]`]];
}

/** `rolls[2]` for `rolls[ball + 2]`, and a sum that lacks one of the variables at hand. */
export function missingVariables(node: ts.Node): Change[] {
  const { parent } = node;
  const text = ts.isNumericLiteral(node) || operatorOf(node) === "+" ? node.getText() : undefined;
  if (!text || operatorOf(parent) === "+") return [];
  const names = variablesAt(node).filter((name) => !text.split(/\W+/).includes(name));
  if (!ts.isNumericLiteral(node)) return [[node, ...names.map((name) => `${text} + ${name}`)]];
  // `Math.min(total + 10, bonus)` would lift a cap out of reach.
  const isArgument = ts.isCallExpression(parent) && !parent.getText().startsWith("Math.");
  const isIndex = ts.isElementAccessExpression(parent) || isArgument;
  return isIndex && text !== "0" ? [[node, ...names.map((name) => `${name} + ${text}`)]] : [];
}
