// A bundle of its own, so that only an attempt with a constraint pays for TypeScript's parser.
import ts from "typescript";
import type { Constraint } from "../../../attempt/kata-json";
import { noIfs, noLoops } from "./control-flow";
import { immutable } from "./immutable";
import { nodesIn, type ConstraintRule } from "./rule";
import { shortFunctions } from "./short-functions";
import type { CodeFinding, SourceText } from "../../language";
import { LONGEST_LINE } from "../source-lines";

const RULES: Record<Constraint, (allNodes: readonly ts.Node[]) => ConstraintRule> = {
  "no-loops": () => noLoops,
  "no-ifs": () => noIfs,
  immutable,
  "short-functions": () => shortFunctions,
};

/** Each line that breaks a constraint, once, in the order of the source. */
export function offencesIn(files: readonly SourceText[], constraint: Constraint): CodeFinding[] {
  const nodes = files.flatMap(({ file, text }) =>
    nodesIn(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)).sort(
      (a, b) => a.pos - b.pos,
    ),
  );
  const rule = RULES[constraint](nodes);
  const byLine = new Map<string, CodeFinding>();
  for (const node of nodes) {
    const text = rule(node);
    if (!text) continue;
    const source = node.getSourceFile();
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    const starts = source.getLineStarts();
    const code = source.text.slice(starts[line], starts[line + 1]).trimEnd();
    const place = { file: source.fileName, line: line + 1, text: code.slice(0, LONGEST_LINE) };
    const key = `${place.file}:${place.line}`;
    if (!byLine.has(key)) byLine.set(key, { text, place });
  }
  return [...byLine.values()];
}
