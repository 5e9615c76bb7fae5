import ts from "typescript";
import type { ConstraintRule } from "./rule";

const Kind = ts.SyntaxKind;

/** Of arrays, maps and sets. */
const CHANGING_METHODS = [
  "push",
  "pop",
  "shift",
  "unshift",
  "splice",
  "sort",
  "reverse",
  "fill",
  "copyWithin",
  "set",
  "add",
  "delete",
  "clear",
];
const CHANGING_FUNCTION = /^(Object\.(assign|defineProperty)|Reflect\.(set|deleteProperty))$/;
/** What these give is new, so that nobody else can see it change. */
const MAKER = /(^Array|\.(from|slice|concat|map|flatMap|filter|flat))$/;
/** How plain JavaScript declares its methods and exports. */
const DECLARATION = /^(module\.exports|exports|window|globalThis)\b|\.prototype\b/;

const functionAround = (node: ts.Node): ts.Node | undefined =>
  ts.findAncestor(node, ts.isFunctionLike);

/** Whether a node is part of `this`, in a constructor or a function that is named like one. */
function isBeingMade(target: ts.Node): boolean {
  const maker = functionAround(target);
  if (!maker || !/^this(\.#?[\w$]+)?$/.test(target.getText())) return false;
  const name = ts.getNameOfDeclaration(maker as ts.Declaration)?.getText() ?? "";
  return ts.isConstructorDeclaration(maker) || /^[A-Z]/.test(name);
}

const isNew = (node: ts.Node): boolean =>
  ts.isArrayLiteralExpression(node) ||
  ts.isObjectLiteralExpression(node) ||
  ts.isNewExpression(node) ||
  (ts.isCallExpression(node) && MAKER.test(node.expression.getText()));

/** What an assignment, a `++`, a `--` or a `delete` writes to. */
function writtenBy(node: ts.Node): ts.Node | undefined {
  if (ts.isDeleteExpression(node)) return node.expression;
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return [Kind.PlusPlusToken, Kind.MinusMinusToken].includes(node.operator)
      ? node.operand
      : undefined;
  if (!ts.isBinaryExpression(node)) return undefined;
  const {
    left,
    operatorToken: { kind },
  } = node;
  if (kind < Kind.FirstAssignment || kind > Kind.LastAssignment) return undefined;
  const declares = !functionAround(node) && DECLARATION.test(left.getText());
  return kind === Kind.EqualsToken && (declares || isBeingMade(left)) ? undefined : left;
}

/** What a call of a built-in such as `push` changes. */
function changedBy(call: ts.CallExpression, ownMethods: ReadonlySet<string>): ts.Node | undefined {
  const callee = call.expression;
  if (!ts.isPropertyAccessExpression(callee)) return undefined;
  if (CHANGING_FUNCTION.test(callee.getText())) {
    const [target] = call.arguments;
    return target && !isNew(target) && !isBeingMade(target) ? target : undefined;
  }
  const { text: method } = callee.name;
  const changes = CHANGING_METHODS.includes(method) && !ownMethods.has(method);
  return changes && !isNew(callee.expression) ? callee.expression : undefined;
}

/** A method of the learner's own may be called `add`: it is judged by its body, not by its name. */
export function immutable(allNodes: readonly ts.Node[]): ConstraintRule {
  const ownMethods = new Set(
    allNodes
      .filter((node) => ts.isFunctionLike(node))
      .flatMap((node) => ts.getNameOfDeclaration(node)?.getText() ?? []),
  );
  return (node) => {
    const changed = ts.isCallExpression(node) ? changedBy(node, ownMethods) : writtenBy(node);
    return changed && `This changes ${changed.getText().replace(/\s+/g, " ")}.`;
  };
}
