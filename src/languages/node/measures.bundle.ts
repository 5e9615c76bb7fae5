// A bundle of its own, so that only a review pays for TypeScript's parser.
import ts from "typescript";
import type { Measures, Peak, SourceText } from "../language";

type FunctionTally = Omit<Peak, "value"> & Record<"longest" | "nesting" | "complexity", number>;

const Kind = ts.SyntaxKind;
const SHORT_CIRCUITS = new Set([
  Kind.AmpersandAmpersandToken,
  Kind.BarBarToken,
  Kind.QuestionQuestionToken,
  Kind.AmpersandAmpersandEqualsToken,
  Kind.BarBarEqualsToken,
  Kind.QuestionQuestionEqualsToken,
]);

const isLoop = (node: ts.Node): boolean => ts.isIterationStatement(node, false);

const decides = (node: ts.Node): boolean =>
  [isLoop, ts.isIfStatement, ts.isConditionalExpression, ts.isCaseClause, ts.isCatchClause].some(
    (is) => is(node),
  ) || SHORT_CIRCUITS.has(node.kind);

/** An `else if` reads as one more branch, not as a deeper one. */
const nests = (node: ts.Node): boolean =>
  ts.isIfStatement(node)
    ? !(ts.isIfStatement(node.parent) && node.parent.elseStatement === node)
    : isLoop(node) || ts.isSwitchStatement(node) || ts.isTryStatement(node);

function nameOf(node: ts.SignatureDeclaration): string {
  if (ts.isConstructorDeclaration(node)) return "constructor";
  const name = ts.isPropertyDeclaration(node.parent)
    ? node.parent.name
    : ts.getNameOfDeclaration(node);
  return name?.getText() ?? "a function with no name";
}

function measureFile({ file, text }: SourceText): { lines: number; functions: FunctionTally[] } {
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const lineAt = (offset: number): number => tree.getLineAndCharacterOfPosition(offset).line + 1;
  const codeLines = new Set<number>();
  const functions: (FunctionTally & { end: number })[] = [];
  // A list, not recursion: a learner's longest expression must not overflow our stack.
  // Each call is handed the tree, or it would climb all the way up to find it.
  const pending: { node: ts.Node; depth: number; owner?: FunctionTally }[] = [
    { node: tree, depth: 0 },
  ];
  for (const { node, ...around } of pending) {
    if (ts.isJSDoc(node) || node.getWidth(tree) === 0) continue;
    let { depth, owner } = around;
    const [line, end] = [lineAt(node.getStart(tree)), lineAt(node.end)];
    if (ts.isFunctionLike(node) && "body" in node && node.body) {
      const tally = { name: nameOf(node), file, line, end, longest: 0, nesting: 0, complexity: 1 };
      functions.push(tally);
      [owner, depth] = [tally, 0];
    } else if (owner) {
      if (decides(node)) owner.complexity++;
      if (nests(node)) owner.nesting = Math.max(owner.nesting, ++depth);
    }
    if (ts.isToken(node)) for (let each = line; each <= end; each++) codeLines.add(each);
    else for (const child of node.getChildren(tree)) pending.push({ node: child, depth, owner });
  }
  for (const tally of functions) {
    for (let line = tally.line; line <= tally.end; line++) if (codeLines.has(line)) tally.longest++;
  }
  return { lines: codeLines.size, functions: functions.sort((a, b) => a.line - b.line) };
}

/** Undefined if the source is nested too deeply for the parser. */
export function measuresOf(files: readonly SourceText[]): Measures | undefined {
  let measured: ReturnType<typeof measureFile>[];
  try {
    measured = files.map(measureFile);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  const functions = measured.flatMap((each) => each.functions);
  const peak = (measure: "longest" | "nesting" | "complexity"): Peak | undefined => {
    const [top]: (FunctionTally | undefined)[] = functions.toSorted(
      (a, b) => b[measure] - a[measure],
    );
    return top && { value: top[measure], name: top.name, file: top.file, line: top.line };
  };
  return {
    lines: measured.reduce((sum, { lines }) => sum + lines, 0),
    longest: peak("longest"),
    nesting: peak("nesting"),
    complexity: peak("complexity"),
  };
}
