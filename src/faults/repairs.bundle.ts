// The edits to try on a wrong scorer: the small ones, and those that undo a slip but seldom are one.
import ts from "typescript";
import type { Edit } from "./edit";
import { CHANGES, editsOf, operatorOf, type Change } from "./small-edits";

/** Members that are mistaken for one another. */
const LOOKALIKES = [
  ["push", "unshift"],
  ["shift", "pop"],
  ["slice", "splice"],
  ["some", "every"],
  ["min", "max"],
  ["floor", "ceil"],
];

/** `if (pins = 10)`, `total = pins` for `-=`, and `||` where 0 is a ball. */
function operators(node: ts.Node): Change[] {
  if (!ts.isBinaryExpression(node)) return [];
  const token = node.operatorToken;
  if (operatorOf(node) === "||") return [[token, "??"]];
  if (operatorOf(node) === "??") return [[token, "||", "&&"]];
  if (operatorOf(node) === "-") return [[token, "*"]];
  if (operatorOf(node) === "*") return [[token, "-"]];
  if (operatorOf(node) !== "=") return [];
  return [[token, ts.isExpressionStatement(node.parent) ? "-=" : "==="]];
}

/** A number that is off by more than one. */
function numbers(node: ts.Node): Change[] {
  if (!ts.isNumericLiteral(node)) return [];
  const isSmall = Number(node.text) < 5;
  return [[node, ...(isSmall ? ["0", "1", "2", "3"] : ["9", "10"])]];
}

/** A ball that is two further on, or that may not be there. */
function reads(node: ts.Node): Change[] {
  if (ts.isCallExpression(node) && node.arguments.length === 1)
    return ts.isIdentifier(node.arguments[0]) ? [twoOn(node.arguments[0])] : [];
  if (!ts.isElementAccessExpression(node)) return [];
  const isAdded = /^\+=?$/.test(operatorOf(node.parent));
  return [
    ...(ts.isIdentifier(node.argumentExpression) ? [twoOn(node.argumentExpression)] : []),
    ...(isAdded ? [[node, `(${node.getText()} ?? 0)`] as const] : []),
  ];
}

const twoOn = (index: ts.Identifier): Change => [index, `${index.text} + 2`];

/** A method that is named and not called, or a test that is the wrong way round. */
function conditions(node: ts.Node): Change[] {
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(node) && !ts.isIdentifier(node) && !ts.isCallExpression(node))
    return [];
  const isTested =
    ts.isIfStatement(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition === node) ||
    ["&&", "||"].includes(operatorOf(parent));
  if (!isTested) return [];
  const text = node.getText();
  return [[node, `!${text}`, ...(ts.isCallExpression(node) ? [] : [`${text}()`])]];
}

const isCalled = (node: ts.Node): boolean =>
  ts.isCallExpression(node.parent) && node.parent.expression === node;

/** One member or function mistaken for another that the file uses alike: `isSpare` for `isStrike`. */
function membersOfOneFile(): (node: ts.Node) => Change[] {
  const nameOf = (node: ts.Node): ts.Node | undefined =>
    ts.isPropertyAccessExpression(node)
      ? node.name
      : ts.isIdentifier(node) && isCalled(node)
        ? node
        : undefined;
  const useOf = (node: ts.Node): string =>
    `${ts.isPropertyAccessExpression(node) ? node.expression.getText() : ""} ${isCalled(node)}`;
  const byUse = new Map<string, Set<string>>();
  function collect(node: ts.Node): void {
    const name = nameOf(node)?.getText();
    if (name) byUse.set(useOf(node), (byUse.get(useOf(node)) ?? new Set<string>()).add(name));
    node.forEachChild(collect);
  }
  return (node) => {
    if (byUse.size === 0) collect(node.getSourceFile());
    const name = nameOf(node);
    if (!name) return [];
    const lookalikes = LOOKALIKES.find((names) => names.includes(name.getText())) ?? [];
    return [[name, ...lookalikes, ...byUse.get(useOf(node))!]];
  };
}

/** The variables that are declared in the blocks, loops and functions around a node. */
function variablesAt(node: ts.Node): string[] {
  const namesIn = (part: ts.Node): string[] => {
    if (ts.isVariableDeclaration(part) || ts.isParameter(part) || ts.isBindingElement(part))
      return ts.isIdentifier(part.name) ? [part.name.text] : part.name.elements.flatMap(namesIn);
    if (ts.isVariableStatement(part)) return namesIn(part.declarationList);
    return ts.isVariableDeclarationList(part) ? part.declarations.flatMap(namesIn) : [];
  };
  const names: string[] = [];
  for (let scope = node.parent; scope; scope = scope.parent)
    scope.forEachChild((part) => void (part.end <= node.pos && names.push(...namesIn(part))));
  return names;
}

/** One variable mistaken for another, wherever it is used. */
function variables(node: ts.Node): Change[] {
  const { parent } = node;
  if (!ts.isIdentifier(node) || isCalled(node) || ("name" in parent && parent.name === node))
    return [];
  return [[node, ...variablesAt(node)]];
}

/** The likeliest kinds come first, since the search may run out of time. */
export const repairsOf = (text: string, file: string): Edit[] =>
  editsOf(text, file, [
    ...CHANGES,
    ["operator", operators],
    ["index", reads],
    ["condition", conditions],
    ["number", numbers],
    ["name", variables],
    ["name", membersOfOneFile()],
  ]);
