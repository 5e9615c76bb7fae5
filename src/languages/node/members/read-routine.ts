// Reads the source of one function or class: its parameters, what it refers to, and whether it returns anything.
import {
  parse,
  type AnyNode,
  type Function as FunctionNode,
  type Pattern,
  type Program,
} from "acorn";
import { full, recursive } from "acorn-walk";
import type { Parameter, Routine } from "../../../fit/members";
import { freeNamesIn } from "../compile/outline";

interface ReadRoutine extends Omit<Routine, "name" | "parameters"> {
  /** Undefined for a class with no constructor, and for code that can't be read. */
  readonly parameters?: readonly Parameter[];
  /** Of what it uses, all but the members of its own object. */
  readonly outerNames: readonly string[];
  /** The fields that it assigns to through `this`. */
  readonly sets: readonly string[];
  readonly awaits?: boolean;
}

const OWN_OBJECT = /^(this|_?self|that|_this\d*)$/;
/** `Math.random`, and a member of an imported file or a namespace. */
const NAMESPACE = /^([A-Z]|import_)/;

/** A function's text may be an expression, or a method of a class or an object. */
function treeOf(source: string): Program | undefined {
  for (const code of [`(${source})`, `({${source}})`, `(class {${source}})`]) {
    try {
      return parse(code, { ecmaVersion: "latest", ranges: true, checkPrivateFields: false });
    } catch {
      continue;
    }
  }
  return undefined;
}

function functionIn(tree: Program): FunctionNode | undefined {
  const [statement] = tree.body;
  const node = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  if (node?.type === "ObjectExpression") return Object(node.properties[0]).value;
  if (node?.type !== "ClassExpression") return node as FunctionNode;
  const methods = node.body.body.filter((member) => member.type === "MethodDefinition");
  return methods.find(({ kind }) => kind === "constructor")?.value;
}

function parameterOf(pattern: Pattern): Parameter {
  if (pattern.type === "AssignmentPattern")
    return { ...parameterOf(pattern.left), isOptional: true };
  if (pattern.type === "RestElement") return { ...parameterOf(pattern.argument), isRest: true };
  return { name: pattern.type === "Identifier" ? pattern.name : "" };
}

/** A `return` in a callback is the callback's own. */
function returnsValue({ body }: FunctionNode): boolean {
  let isFound = body.type !== "BlockStatement";
  recursive(body, undefined, {
    Function: () => undefined,
    ReturnStatement: ({ argument }) => void (isFound ||= Boolean(argument)),
  });
  return isFound;
}

const nameOf = (node: AnyNode): string =>
  node.type === "ThisExpression"
    ? "this"
    : node.type === "PrivateIdentifier"
      ? `#${node.name}`
      : (Object(node).name ?? "");

export function readRoutine(source: string): ReadRoutine {
  const tree = source ? treeOf(source) : undefined;
  if (!tree) return { uses: [], outerNames: [], sets: [], returnsValue: true };
  const [outerNames, members, sets] = [freeNamesIn(tree), new Set<string>(), new Set<string>()];
  let [awaits, usesArguments] = [false, false];
  full(tree, (node: AnyNode) => {
    awaits ||= node.type === "AwaitExpression";
    usesArguments ||= nameOf(node) === "arguments";
    const member = node.type === "AssignmentExpression" ? node.left : node;
    if (member.type !== "MemberExpression" || member.computed) return;
    const owner = nameOf(member.object);
    if (NAMESPACE.test(owner)) outerNames.add(nameOf(member.property));
    if (OWN_OBJECT.test(owner)) members.add(nameOf(member.property));
    if (OWN_OBJECT.test(owner) && member !== node) sets.add(nameOf(member.property));
  });
  const own = functionIn(tree);
  const takesAny = usesArguments && own?.params.length === 0;
  return {
    parameters: takesAny ? [{ name: "", isRest: true }] : own?.params.map(parameterOf),
    uses: [...outerNames, ...members],
    outerNames: [...outerNames],
    sets: [...sets],
    returnsValue: !own || returnsValue(own),
    awaits,
  };
}
