// The names that a repair may use.
import ts from "typescript";
import { nodesUnder } from "../small-edits";

/** Types, imports and logging. Not `module.exports = …`, which may hold the whole scorer. */
export const hasNoBearing = (node: ts.Node): boolean =>
  ts.isTypeNode(node) ||
  ts.isImportDeclaration(node) ||
  (ts.isExpressionStatement(node) && node.getText().startsWith("console."));

export const partsOf = (node: ts.Node): ts.Node[] => nodesUnder(node, hasNoBearing);

export const isCalled = (node: ts.Node): boolean =>
  ts.isCallExpression(node.parent) && node.parent.expression === node;

/** Whether it names a variable, rather than declares one or names a member. */
export const isVariable = (node: ts.Node): node is ts.Identifier =>
  ts.isIdentifier(node) && !("name" in node.parent && node.parent.name === node);

export const isOwnMember = (node: ts.Node): node is ts.PropertyAccessExpression =>
  ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword;

function namesIn(part: ts.Node): string[] {
  if (ts.isVariableDeclaration(part) || ts.isParameter(part) || ts.isBindingElement(part))
    return ts.isIdentifier(part.name) ? [part.name.text] : part.name.elements.flatMap(namesIn);
  if (ts.isVariableStatement(part)) return namesIn(part.declarationList);
  return ts.isVariableDeclarationList(part) ? part.declarations.flatMap(namesIn) : [];
}

/** The variables that are declared before a node, in the blocks, loops and functions around it. */
export function variablesAt(node: ts.Node): string[] {
  const names: string[] = [];
  for (let scope = node.parent; scope; scope = scope.parent)
    scope.forEachChild((part) => void (part.end <= node.pos && names.push(...namesIn(part))));
  return names;
}

const nodesOfFile = new WeakMap<ts.SourceFile, ts.Node[]>();

/** Every node of the file that a node is in. */
export function nodesBeside(node: ts.Node): ts.Node[] {
  const file = node.getSourceFile();
  if (!nodesOfFile.has(file)) nodesOfFile.set(file, partsOf(file));
  return nodesOfFile.get(file)!;
}

/** The fields that a node's file declares, or assigns to as `this.name = …`. */
export function fieldsBeside(node: ts.Node): string[] {
  const names = nodesBeside(node).flatMap((each) => {
    if (ts.isPropertyDeclaration(each) || ts.isPropertyAssignment(each)) return each.name.getText();
    if (ts.isGetAccessor(each) || (ts.isParameter(each) && each.modifiers))
      return each.name.getText();
    const isAssignment =
      ts.isBinaryExpression(each) && each.operatorToken.kind === ts.SyntaxKind.EqualsToken;
    return isAssignment && isOwnMember(each.left) ? each.left.name.text : [];
  });
  return [...new Set(names)];
}

export const methodsBeside = (node: ts.Node): string[] =>
  nodesBeside(node).flatMap((each) => (ts.isMethodDeclaration(each) ? each.name.getText() : []));
