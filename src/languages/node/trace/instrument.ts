// Node's inspector is refused in the child, so the code is made to report on itself instead.
import { parse, type AnyNode, type Function as FunctionNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { PROBE, type Site } from "./probe";

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const ARITHMETIC = /^[-+*/%]=?$/;
const LOOK_UP = /\.(at|shift|pop|find|findLast|get)$/;
const CONVERSION = /^(Number|(Number\.)?parse(Int|Float))$/;

/** Code that is being rewritten. Inner nodes must be changed before those around them. */
interface Draft {
  textOf(node: AnyNode): string;
  wrap(node: AnyNode, before: string, after: string): void;
  replace(start: number, end: number, text: string): void;
  /** Numbers a site, for the probe to name. */
  site(kind: Site["kind"], where: { start: number; end: number }): number;
}

/** Adds to one node. Its ancestors come nearest first. */
export type Instrument = (node: AnyNode, ancestors: readonly AnyNode[], draft: Draft) => void;

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => "params" in node;

/** Passes a value through one of the probe's functions. */
export const pass = (draft: Draft, method: string, site: number, node: AnyNode): void =>
  draft.wrap(node, ` ${PROBE}.${method}(${site},(`, "))");

/** Reports each start and turn of a loop, and each call of a function. */
export const steps: Instrument = (node, ancestors, draft) => {
  if (LOOP.test(node.type) && "body" in node) {
    const body = node.body as AnyNode;
    const head = { start: node.start, end: body.start };
    const site = draft.site("loop", node.type === "DoWhileStatement" ? node : head);
    draft.wrap(body, `{${PROBE}.turn(${site});`, "}");
    // A label must stay on its loop.
    const labelled = ancestors[0].type === "LabeledStatement" ? ancestors[0] : node;
    draft.wrap(labelled, `{${PROBE}.enter(${site});`, "}");
  } else if (isFunction(node)) {
    if (node.body.type !== "BlockStatement") return draft.wrap(node.body, `(${PROBE}.call(),`, ")");
    const first = node.body.body.find((statement) => !("directive" in statement));
    if (first) draft.wrap(first, `${PROBE}.call();`, "");
  }
};

/** Whether a member is only read: not called, assigned to, or part of a chain with `?.`. */
function isPlainRead(node: AnyNode, ancestors: readonly AnyNode[]): boolean {
  const [parent] = ancestors;
  if (ancestors.some(({ type }) => type === "ChainExpression")) return false;
  if ("callee" in parent) return parent.callee !== node;
  if (parent.type === "UnaryExpression") return parent.operator !== "delete";
  if (/^(Assignment|For(In|Of))/.test(parent.type))
    return "right" in parent && parent.right === node;
  const holder = parent.type === "Property" ? ancestors[1] : parent;
  return !/Pattern$|^(Update|Rest|Tagged)/.test(holder.type);
}

/** Reports where an undefined may start: a member or item that is read, or a function that returns. */
export const sources: Instrument = (node, ancestors, draft) => {
  const isLookUp = node.type === "CallExpression" && LOOK_UP.test(draft.textOf(node.callee));
  if ((node.type === "MemberExpression" || isLookUp) && isPlainRead(node, ancestors)) {
    const isOpened = ancestors[0].type === "MemberExpression" && ancestors[0].object === node;
    const site = draft.site(isOpened ? "opened" : "read", node);
    if (node.type !== "MemberExpression" || !node.computed || node.object.type === "Super")
      return pass(draft, "source", site, node);
    draft.replace(node.object.end, node.property.start, ",(");
    draft.replace(node.property.end, node.end, ")");
    draft.wrap(node, ` ${PROBE}.item(${site},`, ")");
  } else if (node.type === "ReturnStatement") {
    const site = draft.site("return", node);
    if (node.argument) pass(draft, "source", site, node.argument);
    else draft.replace(node.start, node.end, `return ${PROBE}.source(${site});`);
  } else if (isFunction(node) && node.body.type === "BlockStatement") {
    const brace = { start: node.end - 1, end: node.end };
    draft.replace(brace.start, brace.end, `;return ${PROBE}.source(${draft.site("end", brace)})}`);
  }
};

/** Reports what goes into arithmetic, and what comes of reading a text as a number. */
export const operands: Instrument = (node, _, draft) => {
  const watch = (operand: AnyNode): void =>
    pass(draft, "operand", draft.site("operand", operand), operand);
  if (node.type === "CallExpression" && CONVERSION.test(draft.textOf(node.callee)))
    pass(draft, "conversion", draft.site("operand", node), node);
  if (!("operator" in node && "right" in node && ARITHMETIC.test(node.operator))) return;
  watch(node.right);
  if (node.type === "BinaryExpression") return watch(node.left);
  // `a += b` is written out, unless naming `a` a second time could do something.
  const target = draft.textOf(node.left);
  if (/\(|\+\+|--|=/.test(target)) return;
  const before = `${PROBE}.operand(${draft.site("operand", node.left)},${target})`;
  draft.replace(node.left.end, node.right.start, `=${before}${node.operator[0]}`);
};

/** Reports what each `throw` throws. A string has no stack, and an Error's says where it was made. */
export const throws: Instrument = (node, _, draft) => {
  if (node.type === "ThrowStatement")
    pass(draft, "thrown", draft.site("throw", node), node.argument);
};

/** Reports the first argument of each call to the function of this name. */
export const argumentOf =
  (name: string): Instrument =>
  (node, _, draft) => {
    if (node.type !== "CallExpression" || node.arguments.length === 0) return;
    const [first] = node.arguments;
    const isNamed =
      draft
        .textOf(node.callee)
        .match(/[\w$]+/g)
        ?.at(-1) === name;
    if (isNamed && first.type !== "SpreadElement") draft.wrap(first, `${PROBE}.argument(`, ")");
  };

/**
 * A unit's code with calls to the probe put in.
 * @param sites the list that its sites are added to
 */
export function instrument(
  code: string,
  unit: number,
  instruments: readonly Instrument[],
  sites: Site[] = [],
): string {
  const text = new MagicString(code);
  const draft: Draft = {
    textOf: ({ start, end }) => code.slice(start, end),
    wrap: ({ start, end }, before, after) =>
      void text.prependRight(start, before).appendLeft(end, after),
    replace: (start, end, replacement) => void text.update(start, end, replacement),
    site: (kind, { start, end }) => sites.push({ kind, unit, start, end }) - 1,
  };
  const options = { allowReturnOutsideFunction: true, preserveParens: true };
  fullAncestor(parse(code, { ecmaVersion: "latest", ...options }), (node, _, path) => {
    const ancestors = path.slice(0, -1).reverse() as AnyNode[];
    for (const add of instruments) add(node as AnyNode, ancestors, draft);
  });
  return text.toString();
}
