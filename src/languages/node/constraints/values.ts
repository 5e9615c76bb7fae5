// What syntax alone can tell of a value: whether it is new, and whether it is a built-in collection.
import ts from "typescript";
import { nodesIn } from "./rule";

/** Methods that give a new array, whatever they are called on. */
const LIST_MAKERS = [
  "concat",
  "filter",
  "flat",
  "flatMap",
  "map",
  "match",
  "slice",
  "splice",
  "split",
  "toArray",
  "toReversed",
  "toSorted",
  "toSpliced",
  "with",
];
const LIST_FUNCTION =
  /^(Array|\w*Array\.(from|of)|Object\.(keys|values|entries|getOwnPropertyNames)|Reflect\.ownKeys)$/;
const OBJECT_FUNCTION = /^(Object\.(create|fromEntries|groupBy)|JSON\.parse|structuredClone)$/;
/** Methods that give back what they are called on. */
const CHAINING = ["sort", "reverse", "fill", "copyWithin", "set", "add"];
const COLLECTION = /^(\w+\d+Array|Array|(Weak)?(Map|Set))$/;
const FALLBACKS = [ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken];

/** The values that an expression may come to: `a` and `b` for `(a ?? b) as number[]`. */
function outcomesOf(node: ts.Node): ts.Node[] {
  if (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node)
  )
    return outcomesOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(outcomesOf);
  if (ts.isBinaryExpression(node) && FALLBACKS.includes(node.operatorToken.kind))
    return [node.left, node.right].flatMap(outcomesOf);
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [node];
  const { name, expression: owner } = node.expression;
  if (CHAINING.includes(name.text)) return outcomesOf(owner);
  const [target] = node.arguments;
  return node.expression.getText() === "Object.assign" && target ? outcomesOf(target) : [node];
}

function isNewList(node: ts.Node): boolean {
  if (!ts.isCallExpression(node)) return ts.isArrayLiteralExpression(node);
  const callee = node.expression;
  return (
    LIST_FUNCTION.test(callee.getText()) ||
    (ts.isPropertyAccessExpression(callee) && LIST_MAKERS.includes(callee.name.text))
  );
}

/** Nobody else can see a new value change, as in `Object.keys(o).sort()`. */
export const isNew = (expression: ts.Node): boolean =>
  outcomesOf(expression).every(
    (node) =>
      isNewList(node) ||
      ts.isObjectLiteralExpression(node) ||
      ts.isNewExpression(node) ||
      (ts.isCallExpression(node) && OBJECT_FUNCTION.test(node.expression.getText())),
  );

/** The types and values that a node gives to a name such as `list` or `this.list`. */
function givenTo(name: string, node: ts.Node): ts.Node[] {
  if (ts.isBinaryExpression(node))
    return node.operatorToken.kind === ts.SyntaxKind.EqualsToken && node.left.getText() === name
      ? [node.right]
      : [];
  if (!ts.isVariableDeclaration(node) && !ts.isParameter(node) && !ts.isPropertyDeclaration(node))
    return [];
  const isField =
    ts.isPropertyDeclaration(node) || ts.isParameterPropertyDeclaration(node, node.parent);
  if (`${isField ? "this." : ""}${node.name.getText()}` !== name) return [];
  return [node.type, node.initializer].filter((given) => given !== undefined);
}

/** From the nearest scope that gives it any: two classes may each have a `this.rolls`. */
function typesAndValuesOf(expression: ts.Node): ts.Node[] {
  const name = expression.getText();
  for (let scope = expression.parent; scope; scope = scope.parent) {
    const given = nodesIn(scope, (node) => !ts.isClassLike(node)).flatMap((node) =>
      givenTo(name, node),
    );
    if (given.length > 0) return given.flatMap(outcomesOf);
  }
  return [];
}

function classNameOf(node: ts.Node): string | undefined {
  if (ts.isArrayTypeNode(node) || ts.isTupleTypeNode(node) || isNewList(node)) return "Array";
  if (ts.isTypeReferenceNode(node)) return node.typeName.getText();
  return ts.isNewExpression(node) ? node.expression.getText() : undefined;
}

/** An array, map or set is "built-in". An object of any other class is the learner's "own". */
export function originOf(expression: ts.Node): "built-in" | "own" | "unknown" {
  if (expression.kind === ts.SyntaxKind.ThisKeyword) return "own";
  const classes = typesAndValuesOf(expression).flatMap((node) => classNameOf(node) ?? []);
  if (classes.length === 0) return "unknown";
  return classes.every((name) => COLLECTION.test(name)) ? "built-in" : "own";
}
