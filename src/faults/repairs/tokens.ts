// Repairs of one operator, number or index.
import ts from "typescript";
import { numbers, operatorOf, operators, type Change } from "../small-edits";
import { isTested, isValue } from "./conditions";
import { isQuestion } from "./terms";

/** Operators that are typed for one another. */
const MISTYPED: Readonly<Record<string, readonly string[]>> = {
  "<": ["<="],
  "<=": ["<"],
  ">": [">="],
  ">=": [">"],
  "===": [">="],
  "==": [">="],
  "+=": ["="],
  "-=": ["+="],
};
const FURTHER_OPERATORS: Readonly<Record<string, readonly string[]>> = {
  "||": ["??"],
  "??": ["||", "&&"],
  "-": ["*"],
  "*": ["-"],
  "<": ["!=="],
  "<=": ["!=="],
  ">": ["!=="],
  ">=": ["!=="],
  "!==": ["<=", ">="],
};
/** The numbers that the rules speak of: pins, frames and balls. */
const BOWLING_NUMBERS = ["0", "1", "2", "9", "10", "20", "21"];

/** `<` for `<=`, `total = pins` for `+=`, `if (pins = 10)`, and `pins === "10"`. */
export function mistypedOperators(node: ts.Node): Change[] {
  if (!ts.isBinaryExpression(node)) return [];
  const [token, operator] = [node.operatorToken, operatorOf(node)];
  // `sum >= "10"` would pass only because it turns the text into a number.
  if (ts.isStringLiteral(node.right) && operator.startsWith("=="))
    return /^\d+$/.test(node.right.text) ? [[node.right, node.right.text]] : [];
  if (operator === "-" && node.right.getText() === "1") return [[token, "+"]];
  if (operator !== "=") return [[token, ...(MISTYPED[operator] ?? [])]];
  return [[token, ts.isExpressionStatement(node.parent) ? "+=" : "==="]];
}

/** `total > 20` in `total > 20 ? 20 : total`, or in `if (total > 20) total = 20`. */
function isCap({ parent, right }: ts.BinaryExpression): boolean {
  const branch = ts.isIfStatement(parent)
    ? parent.thenStatement
    : ts.isConditionalExpression(parent) && parent.whenTrue;
  const given = branch && branch.getText().replace(/^\{?\s*(return |\S+ = )?|[\s;}]+$/g, "");
  return given === right.getText();
}

/** A yes or a no is never missing, so `??` would not reach its right side. Nor does `===` cap anything. */
function switchesOff(node: ts.BinaryExpression, operator: string): boolean {
  if (operator === "??") return isTested(node) || !isValue(node.left) || isQuestion(node.left);
  return operator === "===" && isCap(node);
}

export function otherOperators(node: ts.Node): Change[] {
  if (!ts.isBinaryExpression(node)) return operators(node);
  const [[token, ...usual]] = operators(node);
  const further = operatorOf(node) === "=" ? ["-="] : FURTHER_OPERATORS[operatorOf(node)];
  const all = [...usual, ...(further ?? [])];
  return [[token, ...all.filter((operator) => !switchesOff(node, operator))]];
}

/** `total += 0` and `pins * 0` would switch code off, and `pins * 1` would say nothing. */
function isIdle(node: ts.Node, value: string): boolean {
  const operator = operatorOf(node.parent);
  if (operator === "*") return value === "0" || value === "1";
  return /^[-+]=?$/.test(operator) && value === "0";
}

/** Each number, moved by one or to a number that is near in meaning. */
export function otherNumbers(node: ts.Node): Change[] {
  return numbers(node).map(([stretch, ...byOne]) => {
    const near = Number(node.getText()) < 5 ? ["0", "1", "2", "3"] : ["9", "10"];
    return [stretch, ...[...byOne, ...near].filter((value) => !isIdle(node, value))];
  });
}

function isUsual(node: ts.Node, value: string): boolean {
  // `slice(-2)` may have meant -1, but 0 seldom has.
  if (node.getText().startsWith("-")) return BOWLING_NUMBERS.includes(value.replace("-", ""));
  // Nobody starts a count at 2, or counts down in twos.
  const isStart = ts.isVariableDeclaration(node.parent) || ts.isPropertyDeclaration(node.parent);
  if (value === "2" && node.getText() === "1") return !isStart && operatorOf(node.parent) !== "-=";
  return BOWLING_NUMBERS.includes(value);
}

/** A number that is off by one from a number of the rules. */
export const offByOne = (node: ts.Node): Change[] =>
  numbers(node).map(([stretch, ...values]) => [
    stretch,
    ...values.filter((value) => isUsual(node, value) && !isIdle(node, value)),
  ]);

/** `i++` where a frame has two balls. */
export const shortSteps = (node: ts.Node): Change[] =>
  operators(node).map(([stretch, ...texts]) => [
    stretch,
    ...texts.filter((text) => text.endsWith("+= 2")),
  ]);

/** `rolls[i + 1]` for `rolls[i]`, and `length - 1` for `length`. */
export const strayOnes = (node: ts.Node): Change[] =>
  ts.isBinaryExpression(node) && /^[-+]$/.test(operatorOf(node)) && node.right.getText() === "1"
    ? [[node, node.left.getText()]]
    : [];

/** A term too many in a sum. The terms of a condition are guards, and are never dropped. */
export const strayTerms = (node: ts.Node): Change[] =>
  ts.isBinaryExpression(node) && /^[-+*]$/.test(operatorOf(node))
    ? [[node, node.left.getText(), node.right.getText()]]
    : [];

/** A ball that is two further on. */
export function twoOn(node: ts.Node): Change[] {
  const isOnlyArgument = ts.isCallExpression(node) && node.arguments.length === 1;
  const index = ts.isElementAccessExpression(node)
    ? node.argumentExpression
    : isOnlyArgument && node.arguments[0];
  return index && ts.isIdentifier(index) ? [[index, `${index.text} + 2`]] : [];
}
