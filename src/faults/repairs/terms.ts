// Repairs of a condition that needs one more term: `pins === 10 && frame.length === 0`.
import ts from "typescript";
import { operatorOf, type Change } from "../small-edits";
import { isCalled, isOwnMember, isVariable, nodesBeside, partsOf, variablesAt } from "./scope";
import { isTested } from "./conditions";

const OPPOSITES: Readonly<Record<string, string>> = {
  "===": "!==",
  "!==": "===",
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};
const COUNTS = ["=== 0", "=== 1", "% 2 === 0", "< 9", "< 10"];
const LIST_MEMBERS = ["push", "length"];

/** A call such as `isStrike(i)`, which by its name changes nothing. */
export const isQuestion = (node: ts.Node): boolean =>
  ts.isCallExpression(node) && /(^|[._])(is|has)[A-Z]\w*$/.test(node.expression.getText());

/** What the file asks elsewhere, and its opposite. */
function questionsIn(node: ts.Node): string[] {
  if (ts.isBinaryExpression(node) && operatorOf(node) in OPPOSITES) {
    const opposite = [node.left.getText(), OPPOSITES[operatorOf(node)], node.right.getText()];
    return [node.getText(), opposite.join(" ")];
  }
  const isNegated = ts.isPrefixUnaryExpression(node.parent) && isTested(node.parent);
  const isName = isVariable(node) || isOwnMember(node) || isQuestion(node);
  const isFlag = isName && (isTested(node) || isNegated);
  return isFlag ? [node.getText(), `!${node.getText()}`] : [];
}

/** Which ball of its frame it is, by a list that the file keeps; or which frame, by a counter. */
function positionsIn(node: ts.Node): string[] {
  const { parent } = node;
  if (!isVariable(node) && !isOwnMember(node)) return [];
  const name = node.getText();
  if (ts.isPropertyAccessExpression(parent) && LIST_MEMBERS.includes(parent.name.text))
    return [`${name}.length === 0`, `${name}.length === 1`, `${name}.length < 10`];
  const isCounter = ts.isPostfixUnaryExpression(parent) || /[-+]= 1$/.test(parent.getText());
  return isCounter ? COUNTS.map((count) => `${name} ${count}`) : [];
}

/** Whether an expression can be asked where these variables are known, and changes nothing. */
const canBeAsked = (node: ts.Node, known: readonly string[]): boolean =>
  !node.getText().includes("\n") &&
  partsOf(node).every(
    (part) =>
      (!ts.isCallExpression(part) || isQuestion(part)) &&
      !ts.isPostfixUnaryExpression(part) &&
      (!isVariable(part) || isCalled(part) || known.includes(part.text)),
  );

/** Only a condition that looks for a mark is given another term. Elsewhere one would route round a mistake. */
export function missingTerms(node: ts.Node): Change[] {
  if (!ts.isIfStatement(node) && !ts.isConditionalExpression(node)) return [];
  const condition = ts.isIfStatement(node) ? node.expression : node.condition;
  const text = condition.getText();
  if (!/\b10\b|strike|spare|pins|over/i.test(text)) return [];
  // `(strike || spare) && !spare` would only cancel a term that should not be there.
  if (operatorOf(condition) === "||") return [];
  const known = [...variablesAt(condition), "undefined"];
  const terms = nodesBeside(node)
    .filter((each) => ts.isExpression(each) && each.parent)
    .flatMap((each) => {
      const asked = [...positionsIn(each), ...questionsIn(each)];
      return asked.length > 0 && canBeAsked(each, known) ? asked : [];
    })
    .filter((term) => !text.includes(term));
  return [[condition, ...terms.map((term) => `${text} && ${term}`)]];
}
