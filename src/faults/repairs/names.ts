// Repairs that put one name in the place of another.
import ts from "typescript";
import { operatorOf, type Change } from "../small-edits";
import {
  fieldsBeside,
  isCalled,
  isOwnMember,
  isVariable,
  methodsBeside,
  nodesBeside,
  variablesAt,
} from "./scope";

/** Members that are mistaken for one another. */
const LOOKALIKES = [
  ["push", "unshift"],
  ["shift", "pop"],
  ["slice", "splice"],
  ["some", "every"],
  ["min", "max"],
  ["floor", "ceil"],
];

const markIn = (text: string): string | undefined => /strike|spare/i.exec(text)?.[0].toLowerCase();

/** The mark that the nearest `if` around a node asks about by name. */
function markAround(node: ts.Node): string | undefined {
  const branch = ts.findAncestor(
    node,
    (each) => each.parent && ts.isIfStatement(each.parent) && each.parent.thenStatement === each,
  );
  return branch && markIn((branch.parent as ts.IfStatement).expression.getText());
}

/** `spareBonus` may take the place of `strikeBonus` only under `if (isSpare)`. */
function keepsTheMark(name: ts.Node, other: string): boolean {
  const [mark, otherMark] = [markIn(name.getText()), markIn(other)];
  return !mark || mark === otherMark || (otherMark !== undefined && otherMark === markAround(name));
}

const lineOf = (node: ts.Node): number =>
  node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line;

/** Changes a name wherever it stands on its line, if it stands there more than once. */
function allAlongTheLine(name: ts.Node, others: readonly string[]): Change[] {
  const uses = nodesBeside(name).filter(
    (each) =>
      ts.isMemberName(each) &&
      each.text === name.getText() &&
      isVariable(each) === isVariable(name) &&
      lineOf(each) === lineOf(name),
  );
  if (uses.length < 2 || uses[0] !== name) return [];
  const { text } = name.getSourceFile();
  const [start, end] = [name.getStart(), uses.at(-1)!.end];
  const between = uses.slice(1).map((use, index) => text.slice(uses[index].end, use.getStart()));
  const stretch = { getStart: () => start, end, getText: () => text.slice(start, end) };
  return [[stretch, ...others.map((other) => ["", ...between, ""].join(other))]];
}

function renamings(name: ts.Node, candidates: readonly string[]): Change[] {
  const others = candidates.filter((other) => keepsTheMark(name, other));
  return [[name, ...others], ...allAlongTheLine(name, others)];
}

/** `this.pos` where the field is `at`, `rolls` for `this.rolls`, and `rolls.lenght`. */
export function unknownNames(node: ts.Node): Change[] {
  if (ts.isPropertyAccessExpression(node) && /^(len\w*|Length|size|count)$/.test(node.name.text))
    return [[node.name, "length"]];
  if (!isOwnMember(node) && !isVariable(node)) return [];
  const [fields, methods] = [fieldsBeside(node), methodsBeside(node)];
  const members = [...fields, ...methods];
  if (isOwnMember(node)) {
    const isKnown = members.includes(node.name.text);
    return isKnown ? [] : renamings(node.name, isCalled(node) ? methods : fields);
  }
  const lacksThis = members.includes(node.text) && !variablesAt(node).includes(node.text);
  return lacksThis ? renamings(node, [`this.${node.text}`]) : [];
}

/** To replace the only use of a variable would throw away what it holds. */
const isOnlyUse = (name: ts.Identifier): boolean =>
  variablesAt(name).includes(name.text) &&
  !nodesBeside(name).some((each) => each !== name && isVariable(each) && each.text === name.text);

const isWritten = (node: ts.Node): boolean =>
  ts.isPostfixUnaryExpression(node.parent) ||
  (/^[-+*]?=$/.test(operatorOf(node.parent)) && node.parent.getStart() === node.getStart());

/** To write to a variable that is never looked at again would drop the statement, in effect. */
function isUsedAfter(node: ts.Node, name: string): boolean {
  const loop = ts.findAncestor(node, (each) => ts.isIterationStatement(each, false));
  const [from, to] = [loop?.pos ?? node.parent.end, ts.findAncestor(node, ts.isFunctionLike)?.end];
  return nodesBeside(node).some(
    (each) =>
      isVariable(each) && each.text === name && each.pos >= from && each.end <= (to ?? Infinity),
  );
}

/** One variable mistaken for another, as `rolls[frame]` for `rolls[ball]`. */
export function variables(node: ts.Node): Change[] {
  if (!isVariable(node) || isCalled(node) || isOnlyUse(node)) return [];
  const others = variablesAt(node).filter((name) => !isWritten(node) || isUsedAfter(node, name));
  return renamings(node, others);
}

function memberNameOf(node: ts.Node): ts.Node | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name;
  return ts.isIdentifier(node) && isCalled(node) ? node : undefined;
}

const ownerOf = (node: ts.Node): string =>
  ts.isPropertyAccessExpression(node) ? node.expression.getText() : "";

/** One member or function mistaken for another that the file uses alike. */
export function members(node: ts.Node): Change[] {
  const name = memberNameOf(node);
  // Whether another field would ever be read can't be told, so what is written stays where it is.
  if (!name || isWritten(node)) return [];
  const usedAlike = nodesBeside(node)
    .filter((each) => memberNameOf(each) && isCalled(each) === isCalled(node))
    .filter((each) => ownerOf(each) === ownerOf(node))
    .map((each) => memberNameOf(each)!.getText());
  const lookalikes = LOOKALIKES.find((names) => names.includes(name.getText())) ?? [];
  const declared = isOwnMember(node) && isCalled(node) ? methodsBeside(node) : [];
  // `rolls.slice(0);` in the place of `rolls.push(0);` would do nothing.
  const isAction = isCalled(node) && ts.isExpressionStatement(node.parent.parent);
  if (isAction && ownerOf(node) && !isOwnMember(node)) return renamings(name, lookalikes);
  return renamings(name, [...new Set([...lookalikes, ...usedAlike, ...declared])]);
}
