// TypeScript is slow to load, so a command reaches this file through a bundle of its own. `edit.ts` is free.
import ts from "typescript";
import type { Edit, EditKind } from "./edit";

/** A node, or a stretch of text that is none. */
type Stretch = Pick<ts.Node, "getStart" | "end" | "getText">;

/** A node, and the texts that could stand in its place. */
export type Change = readonly [node: Stretch, ...replacements: string[]];

const OTHER_TOKENS: Readonly<Record<string, readonly string[]>> = {
  "<": ["<=", ">", ">=", "==="],
  "<=": ["<", ">", ">=", "==="],
  ">": [">=", "<", "<=", "==="],
  ">=": [">", "<", "<=", "==="],
  "===": ["!==", ">=", "<=", "<", ">"],
  "==": ["!=", ">=", "<=", "<", ">"],
  "!==": ["===", "<", ">"],
  "!=": ["==", "<", ">"],
  "+": ["-", "*"],
  "-": ["+"],
  "*": ["+", "/"],
  "/": ["*", "%"],
  "%": ["/"],
  "&&": ["||"],
  "||": ["&&"],
  "=": ["+="],
  "+=": ["=", "-="],
  "-=": ["=", "+="],
  true: ["false"],
  false: ["true"],
};
const DROPPABLE = ["+", "-", "*", "&&", "||", "??"];
const ORDERING = ["<", "<=", ">", ">="];

export const operatorOf = (node: ts.Node): string =>
  ts.isBinaryExpression(node) ? node.operatorToken.getText() : "";

const isNegative = (node: ts.Node): boolean =>
  ts.isPrefixUnaryExpression(node) && /^-\d+$/.test(node.getText());

export function numbers(node: ts.Node): Change[] {
  if (!isNegative(node) && (!ts.isNumericLiteral(node) || isNegative(node.parent))) return [];
  const value = Number(node.getText().replaceAll("_", ""));
  // `i + 0` is left to the operand that is dropped, and `i - -1` to the other operator.
  const least = ["+", "-"].includes(operatorOf(node.parent)) ? 1 : Math.min(0, value - 1);
  return [[node, ...[value + 1, value - 1].filter((each) => each >= least).map(String)]];
}

/** A name that picks a ball or bounds a loop, moved by one. */
export function indexes(node: ts.Node): Change[] {
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return [];
  const { parent } = node;
  const isIndex =
    (ts.isElementAccessExpression(parent) && parent.argumentExpression === node) ||
    (ts.isCallExpression(parent) && parent.expression !== node) ||
    (ORDERING.includes(operatorOf(parent)) && parent.getLastToken() === node.getLastToken());
  return isIndex ? [[node, `${node.getText()} + 1`, `${node.getText()} - 1`]] : [];
}

export function operators(node: ts.Node): Change[] {
  const token = ts.isBinaryExpression(node) ? node.operatorToken : node;
  const isTruth = [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword].includes(node.kind);
  if (token !== node || isTruth) return [[token, ...(OTHER_TOKENS[token.getText()] ?? [])]];
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return [];
  const [text, operand] = [node.getText(), node.operand.getText()];
  if (node.operator === ts.SyntaxKind.ExclamationToken) return [[node, operand]];
  if (node.operator === ts.SyntaxKind.MinusMinusToken) return [[node, text.replace("--", "++")]];
  if (node.operator !== ts.SyntaxKind.PlusPlusToken) return [];
  const standsAlone = ts.isExpressionStatement(node.parent) || ts.isForStatement(node.parent);
  return [[node, text.replace("++", "--"), ...(standsAlone ? [`${operand} += 2`] : [])]];
}

function conditions(node: ts.Node): Change[] {
  if (!ts.isIfStatement(node) && !ts.isConditionalExpression(node)) return [];
  const condition = ts.isIfStatement(node) ? node.expression : node.condition;
  // A comparison is turned round by its operator, and `!` is taken off as one.
  const canNegate = ts.isLeftHandSideExpression(condition);
  return [[condition, "true", "false", ...(canNegate ? [`!${condition.getText()}`] : [])]];
}

const operands = (node: ts.Node): Change[] =>
  ts.isBinaryExpression(node) && DROPPABLE.includes(operatorOf(node))
    ? [[node, node.left.getText(), node.right.getText()]]
    : [];

function statements(node: ts.Node): Change[] {
  const acts = [ts.isExpressionStatement, ts.isBreakOrContinueStatement, ts.isThrowStatement];
  const isBareReturn = ts.isReturnStatement(node) && !node.expression;
  if (!isBareReturn && !acts.some((is) => is(node))) return [];
  return [[node, "statements" in node.parent ? "" : "{}"]];
}

/** `if (a) A else if (b) B` asks b first; `a ? A : B` and `if (a) A else B` trade A and B. */
export function branches(node: ts.Node): Change[] {
  const swapped = (from: number, to: number, start: number, end: number): Change[] => {
    const part = (a: number, b: number): string => node.getSourceFile().text.slice(a, b);
    const middle = part(start, end) + part(to, start) + part(from, to);
    return [[node, part(node.getStart(), from) + middle + part(end, node.end)]];
  };
  const [one, other] = ts.isConditionalExpression(node)
    ? [node.whenTrue, node.whenFalse]
    : ts.isIfStatement(node)
      ? [node.thenStatement, node.elseStatement]
      : [];
  if (!one || !other) return [];
  return ts.isIfStatement(other)
    ? swapped(node.getStart(), one.end, other.getStart(), other.thenStatement.end)
    : swapped(one.getStart(), one.end, other.getStart(), other.end);
}

/** The variables and parameters that the functions around a node declare before it. */
function localsAt(node: ts.Node): string[] {
  const scope = node.parent;
  if (ts.isSourceFile(scope)) return [];
  const declarations = ts.isFunctionLike(scope)
    ? scope.parameters
    : scope
        .getChildren()
        .flatMap((child) => (ts.isBlock(scope) ? child.getChildren() : [child]))
        .map((child) => (ts.isVariableStatement(child) ? child.declarationList : child))
        .flatMap((child) => (ts.isVariableDeclarationList(child) ? [...child.declarations] : []));
  const names = declarations
    .filter(({ end }) => end <= node.pos)
    .flatMap(({ name }): ts.Node[] =>
      ts.isIdentifier(name) ? [name] : name.elements.flatMap((each) => each.getLastToken() ?? []),
    );
  return [...names.filter(ts.isIdentifier).map(({ text }) => text), ...localsAt(scope)];
}

/** One local variable mistaken for another, as `rolls[frame]` for `rolls[ball]`. */
function names(node: ts.Node): Change[] {
  if (!ts.isIdentifier(node)) return [];
  const { parent } = node;
  const isNamed = "name" in parent && parent.name === node;
  const isCalledOrOpened = ts.isLeftHandSideExpression(parent) && parent.getFirstToken() === node;
  const locals = isNamed || isCalledOrOpened ? [] : localsAt(node);
  return locals.includes(node.text) ? [[node, ...locals]] : [];
}

const CHANGES = [
  ["operator", operators],
  ["number", numbers],
  ["index", indexes],
  ["operand", operands],
  ["statement", statements],
  ["condition", conditions],
  ["branches", branches],
  ["name", names],
] as const;

/** Types, imports, exports and logging have no bearing on a score. */
const isBesideThePoint = (node: ts.Node): boolean =>
  ts.isTypeNode(node) ||
  ts.isImportDeclaration(node) ||
  (ts.isExpressionStatement(node) && /^(console\.|module\.exports|["'])/.test(node.getText()));

export function nodesUnder(node: ts.Node, isLeftOut: (node: ts.Node) => boolean): ts.Node[] {
  const nodes = [node];
  for (const each of nodes) {
    if (ts.isThrowStatement(each)) continue;
    each.forEachChild((child) => void (isLeftOut(child) || nodes.push(child)));
  }
  return nodes.sort((a, b) => a.pos - b.pos);
}

/** The edits that these changes make of a text: change by change, and each from top to bottom. */
export function editsOf(
  text: string,
  file: string,
  changes: readonly (readonly [EditKind, (node: ts.Node) => Change[]])[],
  isLeftOut: (node: ts.Node) => boolean = isBesideThePoint,
): Edit[] {
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const nodes = nodesUnder(tree, isLeftOut);
  const edits = new Map<string, Edit>();
  for (const [kind, change] of changes) {
    for (const [node, ...replacements] of nodes.flatMap(change)) {
      const [start, end] = [node.getStart(), node.end];
      const line = tree.getLineAndCharacterOfPosition(start).line + 1;
      for (const replacement of replacements) {
        const key = `${start} ${end} ${replacement}`;
        if (replacement !== node.getText() && !edits.has(key))
          edits.set(key, { kind, start, end, line, replacement });
      }
    }
  }
  return [...edits.values()];
}

/**
 * The small edits of a JavaScript or TypeScript text, the smallest kinds first. A few may not compile.
 * @param file its name, whose ending tells the language
 */
export const smallEditsOf = (text: string, file: string): Edit[] => editsOf(text, file, CHANGES);
