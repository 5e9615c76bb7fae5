import ts from "typescript";
import type { ConstraintRule } from "./rule";

const Kind = ts.SyntaxKind;

const LOOPS: Partial<Record<ts.SyntaxKind, string>> = {
  [Kind.ForStatement]: "This is a for loop.",
  [Kind.ForOfStatement]: "This is a for…of loop.",
  [Kind.ForInStatement]: "This is a for…in loop.",
  [Kind.WhileStatement]: "This is a while loop.",
  [Kind.DoStatement]: "This is a do…while loop.",
};

const BRANCHES: Partial<Record<ts.SyntaxKind, string>> = {
  [Kind.IfStatement]: "This is an if.",
  [Kind.SwitchStatement]: "This is a switch.",
  [Kind.ConditionalExpression]: "This ?: is an if.",
};

const SHORT_CIRCUITS = [Kind.AmpersandAmpersandToken, Kind.BarBarToken, Kind.QuestionQuestionToken];

export const noLoops: ConstraintRule = (node) => LOOPS[node.kind];

export const noIfs: ConstraintRule = (node) => {
  const isInDisguise =
    ts.isBinaryExpression(node) &&
    SHORT_CIRCUITS.includes(node.operatorToken.kind) &&
    ts.isExpressionStatement(node.parent);
  return isInDisguise
    ? `This ${node.operatorToken.getText()} only decides whether its right side runs, as an if does.`
    : BRANCHES[node.kind];
};
