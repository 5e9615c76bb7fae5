// The edits to try on a wrong scorer. None forces a condition, or drops a statement or a guard.
import ts from "typescript";
import type { Edit, Repair } from "./edit";
import * as conditions from "./repairs/conditions";
import * as names from "./repairs/names";
import * as omissions from "./repairs/omissions";
import { hasNoBearing } from "./repairs/scope";
import { missingTerms } from "./repairs/terms";
import * as tokens from "./repairs/tokens";
import { editsOf, indexes, operatorOf } from "./small-edits";

const SLIPS = [
  ["name", names.unknownNames],
  ["operator", tokens.mistypedOperators],
  ["number", tokens.offByOne],
  ["operator", tokens.shortSteps],
  ["operand", tokens.strayOnes],
  ["addition", omissions.unreturnedValues],
  ["addition", omissions.unreturnedTotals],
  ["addition", omissions.uncalledMethods],
  ["addition", omissions.missingZeros],
  ["condition", conditions.falsyZeros],
  ["condition", conditions.halfComparisons],
  ["index", indexes],
] as const;

const REWRITES = [
  ["branches", conditions.swappedBranches],
  ["branches", conditions.lateQuestions],
  ["condition", missingTerms],
  ["operator", tokens.otherOperators],
  ["number", tokens.otherNumbers],
  ["index", tokens.twoOn],
  ["condition", conditions.negations],
  ["addition", omissions.missingBalls],
  ["addition", omissions.missingDefaults],
  ["operand", tokens.strayTerms],
  ["name", names.variables],
  ["name", names.members],
  ["addition", omissions.missingVariables],
] as const;

/** The smallest and likeliest come first: the search may run out of steps, and prefers the earlier. */
export function repairsOf(text: string, file: string): Repair[] {
  const keyOf = ({ start, end, replacement }: Edit): string => `${start} ${end} ${replacement}`;
  const slips = editsOf(text, file, SLIPS, hasNoBearing);
  const known = new Set(slips.map(keyOf));
  const rewrites = editsOf(text, file, REWRITES, hasNoBearing).filter(
    (edit) => !known.has(keyOf(edit)),
  );
  return [
    ...slips.map((edit): Repair => ({ ...edit, size: "slip" })),
    ...rewrites.map((edit): Repair => ({ ...edit, size: "rewrite" })),
  ];
}

/** The edit that drops the whole term of an `&&` or an `||` in which this edit lies, if there is one. */
export function droppingTermOf(edit: Edit, text: string, file: string): Edit | undefined {
  const holdsEdit = (node: ts.Node): boolean => node.pos <= edit.start && edit.end <= node.end;
  function within(node: ts.Node): Edit | undefined {
    if (!holdsEdit(node)) return undefined;
    const inner = node.forEachChild(within);
    if (inner || !ts.isBinaryExpression(node) || !["&&", "||"].includes(operatorOf(node)))
      return inner;
    const others = [node.left, node.right].filter((term) => !holdsEdit(term));
    if (others.length > 1) return undefined;
    return { ...edit, start: node.getStart(), end: node.end, replacement: others[0].getText() };
  }
  return within(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
}

/** The part of an `if` or a loop that decides whether its body runs. */
function headOf(node: ts.Node): readonly [start: number, end: number] | undefined {
  if (ts.isIfStatement(node)) return [node.getStart(), node.thenStatement.pos];
  if (ts.isDoStatement(node)) return [node.expression.pos, node.end];
  return ts.isIterationStatement(node, false) ? [node.getStart(), node.statement.pos] : undefined;
}

/** Whether an edit is on a line, or in the head of an `if` or a loop around that line. */
export function bearsOnLine(edit: Edit, text: string, file: string, line: number): boolean {
  if (edit.line === line) return true;
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const lineAt = (offset: number): number => tree.getLineAndCharacterOfPosition(offset).line + 1;
  function hasEditInHead(node: ts.Node): boolean {
    if (line < lineAt(node.getStart()) || line > lineAt(node.end)) return false;
    const head = headOf(node);
    if (head && head[0] <= edit.start && edit.end <= head[1]) return true;
    return node.forEachChild(hasEditInHead) ?? false;
  }
  return hasEditInHead(tree);
}
