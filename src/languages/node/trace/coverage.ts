// Which parts of the code a batch of games never reaches.
import type { AnyNode } from "acorn";
import type { Instrument } from "./instrument";
import { PROBE, Seen, type Site } from "./probe";

const HAS_TEST = /^(If|For|While|DoWhile)Statement$|^ConditionalExpression$/;
const ACTION = /^(Expression|Return|Throw|Break|Continue)Statement$/;

/** Whether it is made of smaller conditions, as `a && b` and `!(a)` are. */
const isCompound = (node: AnyNode): boolean =>
  node.type === "ParenthesizedExpression" ||
  (node.type === "LogicalExpression" && node.operator !== "??") ||
  (node.type === "UnaryExpression" && node.operator === "!");

const isComparison = (node: AnyNode): boolean =>
  node.type === "BinaryExpression" && /^([<>]=?|[=!]==?)$/.test(node.operator);

/** Whether an `if`, a loop or a `?:` asks it, by itself or as a term. */
function isAsked(node: AnyNode, [parent, ...above]: readonly AnyNode[]): boolean {
  if (!parent) return false;
  if (isCompound(parent)) return isAsked(parent, above);
  return HAS_TEST.test(parent.type) && "test" in parent && parent.test === node;
}

/** Reports each block and statement that runs, and each way that a condition comes out. */
export const coverage: Instrument = (node, ancestors, draft) => {
  if (node.type === "BlockStatement" && node.body.length > 0) {
    const first = node.body.find((statement) => !("directive" in statement));
    if (first) draft.wrap(first, `${PROBE}.ran(${draft.site("block", node)});`, "");
  } else if (ACTION.test(node.type) && !("directive" in node)) {
    draft.wrap(node, `{${PROBE}.ran(${draft.site("statement", node)});`, "}");
  } else if (isComparison(node) || (!isCompound(node) && isAsked(node, ancestors))) {
    draft.wrap(node, ` ${PROBE}.asked(${draft.site("condition", node)},(`, "))");
  } else if (ancestors[0]?.type === "ArrowFunctionExpression" && ancestors[0].body === node) {
    if (node.type === "BlockStatement") return;
    draft.wrap(node, `(${PROBE}.ran(${draft.site("statement", node)}),`, ")");
  }
};

/** Reports a write past the end of a list, as `frame[1] = 10` is while the frame is empty. */
export const holes: Instrument = (node, _, draft) => {
  if (node.type !== "AssignmentExpression" || node.left.type !== "MemberExpression") return;
  const { object, property, computed } = node.left;
  if (!computed || object.type === "Super") return;
  const site = draft.site("write", node.left);
  draft.wrap(object, ` ${PROBE}.list(${site},`, ")");
  draft.wrap(property, `${PROBE}.slot(${site},(`, "))");
};

/** What is amiss at a site, given what was seen there. */
export function gapsAt({ kind }: Site, seen: number = 0): string[] {
  if (kind === "block" || kind === "statement") return seen ? [] : ["never runs"];
  if (kind === "write") return seen ? ["leaves a hole"] : [];
  if (kind !== "condition") return [];
  return [
    ...(seen & Seen.true ? [] : ["never true"]),
    ...(seen & Seen.false ? [] : ["never false"]),
  ];
}
