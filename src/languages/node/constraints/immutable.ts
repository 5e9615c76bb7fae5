import ts from "typescript";
import type { ConstraintRule } from "./rule";
import { isNew, originOf } from "./values";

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

/** Whether a call, of a name that the learner's own method has too, is of the built-in all the same. */
function isOfBuiltIn(call: ts.CallExpression, owner: ts.Node): boolean {
  const origin = originOf(owner);
  // A call whose result is dropped can only be there to change something.
  return origin === "built-in" || (origin === "unknown" && ts.isExpressionStatement(call.parent));
}

/** What a call of a built-in such as `push` changes. */
function changedBy(call: ts.CallExpression, ownMethods: ReadonlySet<string>): ts.Node | undefined {
  const callee = call.expression;
  if (!ts.isPropertyAccessExpression(callee)) return undefined;
  if (CHANGING_FUNCTION.test(callee.getText())) {
    const [target] = call.arguments;
    return target && !isNew(target) && !isBeingMade(target) ? target : undefined;
  }
  const [method, owner] = [callee.name.text, callee.expression];
  if (!CHANGING_METHODS.includes(method) || isNew(owner)) return undefined;
  return !ownMethods.has(method) || isOfBuiltIn(call, owner) ? owner : undefined;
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
