// Makes code show its workings: each addition that it makes, and each decision that it takes.
import type { AnyNode } from "acorn";
import type { Spot, Working } from "../../source-tools";
import { pass, type Instrument } from "./instrument";
import { PROBE, type Happening, type Site } from "./probe";

const COMPARISON = /^([=!]==?|[<>]=?)$/;

/** `a === 10`, or several such joined by && and ||. */
function isComparison(node: AnyNode): boolean {
  if (node.type === "ParenthesizedExpression") return isComparison(node.expression);
  if (node.type === "LogicalExpression") return isComparison(node.left) && isComparison(node.right);
  return node.type === "BinaryExpression" && COMPARISON.test(node.operator);
}

/** Whether the code goes one way or another by this node's value. */
function isTest(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (parent?.type === "LogicalExpression") return parent.left === node;
  return parent !== undefined && "test" in parent && parent.test === node;
}

export const decisions: Instrument = (node, ancestors, draft) => {
  if (!isComparison(node) && !isTest(node, ancestors[0])) return;
  const holder = ancestors.find((ancestor) => !isComparison(ancestor));
  const isUnused = isComparison(node) && holder?.type === "ExpressionStatement";
  pass(draft, "decision", draft.site(isUnused ? "unused" : "decision", node), node);
};

/** A sum's site is followed by those of its two sides. */
export const sums: Instrument = (node, _, draft) => {
  if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return;
  if (node.operator !== "+" && node.operator !== "+=") return;
  const site = draft.site("sum", node);
  draft.site("side", node.left);
  draft.site("side", node.right);
  // The left side is worked out from the result, since `a += b` must name `a` only once.
  draft.wrap(node.right, ` ${PROBE}.addend((`, "))");
  pass(draft, "sum", site, node);
};

/** What the probe saw, in the learner's own lines. The compiler's helpers have none. */
export function workingsFrom(
  happenings: readonly Happening[],
  sites: readonly Site[],
  spotOf: (site: number) => Spot | undefined,
): Working[] {
  return happenings.flatMap((happening): Working[] => {
    const { site } = happening;
    const spot = spotOf(site);
    if (!spot) return [];
    if ("outcome" in happening) {
      const isUnused = sites[site].kind === "unused";
      return [{ kind: "decision", spot, outcome: happening.outcome, isUnused }];
    }
    const left = { spot: spotOf(site + 1) ?? spot, value: happening.left };
    const right = { spot: spotOf(site + 2) ?? spot, value: happening.right };
    return [{ kind: "sum", spot, sides: [left, right] }];
  });
}
