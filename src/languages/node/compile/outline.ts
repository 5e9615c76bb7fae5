import { parse, type AnyNode, type Pattern, type Program } from "acorn";
import { full } from "acorn-walk";

/** What a glance at a file's syntax tree tells about how it must be loaded. */
export interface Outline {
  readonly isEsm: boolean;
  readonly strict: boolean;
  readonly declares: string[];
  /** Names used but declared nowhere in the file. */
  readonly free: Set<string>;
  /** Globals made by assignment: `Game = …` at the top, or `window.Game = …` anywhere. */
  readonly publishes: string[];
  readonly augments: string[];
  readonly requires: string[];
  readonly usesWindow: boolean;
}

const GLOBAL_OBJECT = /^(window|globalThis|global|self|root|exports|this)$/;

function namesIn(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) =>
        namesIn(each.type === "Property" ? each.value : each),
      );
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function declaredBy(node: AnyNode): string[] {
  if (node.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id }) => namesIn(id));
  return node.type === "FunctionDeclaration" || node.type === "ClassDeclaration"
    ? namesIn(node.id)
    : [];
}

function nameOf(node: AnyNode | undefined): string {
  return node?.type === "Identifier" ? node.name : node?.type === "ThisExpression" ? "this" : "";
}

/** The X of `X.prototype.y = …`, `Object.assign(X.prototype, …)` or `var X = X || {}`. */
function augmentedBy(statement: AnyNode, free: Set<string>): string[] {
  if (statement.type === "VariableDeclaration") {
    return statement.kind !== "var"
      ? []
      : statement.declarations.flatMap(({ id, init }) =>
          init?.type === "LogicalExpression" &&
          nameOf(init.left) === nameOf(id) &&
          init.right.type === "ObjectExpression" &&
          init.right.properties.length === 0
            ? namesIn(id)
            : [],
        );
  }
  if (statement.type !== "ExpressionStatement") return [];
  const { expression } = statement;
  const isAssignment = expression.type === "AssignmentExpression";
  const target = isAssignment
    ? expression.left
    : expression.type === "CallExpression"
      ? expression.arguments[0]
      : undefined;
  if (
    target?.type !== "MemberExpression" ||
    (!isAssignment && nameOf(target.property) !== "prototype")
  )
    return [];
  let root: AnyNode = target;
  while (root.type === "MemberExpression") root = root.object;
  return /^[A-Z]/.test(nameOf(root)) && free.has(nameOf(root)) ? [nameOf(root)] : [];
}

/** A script is tried first: it keeps sloppy mode, which a module would lose. */
function parseEither(code: string): { tree: Program; isEsm: boolean } {
  try {
    return {
      tree: parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true }),
      isEsm: false,
    };
  } catch {
    return { tree: parse(code, { ecmaVersion: "latest", sourceType: "module" }), isEsm: true };
  }
}

/** @throws SyntaxError if the code is not plain JavaScript */
export function outlineOf(code: string): Outline {
  const { tree, isEsm } = parseEither(code);
  const [used, bound, publishes, requires] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  let usesWindow = false;
  full(tree, (node: AnyNode) => {
    if (node.type === "Identifier") used.add(node.name);
    for (const name of declaredBy(node)) bound.add(name);
    if ("params" in node)
      for (const name of [node.id, ...node.params].flatMap(namesIn)) bound.add(name);
    if (node.type === "CatchClause") for (const name of namesIn(node.param)) bound.add(name);
    if (node.type === "CallExpression") {
      const [first] = node.arguments;
      if (nameOf(node.callee) === "require" && first?.type === "Literal")
        requires.add(String(first.value));
      usesWindow ||= node.callee.type === "FunctionExpression" && nameOf(first) === "window";
    }
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      const [owner, name] = [nameOf(node.left.object), nameOf(node.left.property)];
      if (GLOBAL_OBJECT.test(owner) && /^[A-Z]/.test(name)) publishes.add(name);
      usesWindow ||= owner === "window";
    }
  });
  const free = new Set([...used].filter((name) => !bound.has(name)));
  for (const statement of tree.body) {
    if (
      statement.type !== "ExpressionStatement" ||
      statement.expression.type !== "AssignmentExpression"
    )
      continue;
    for (const name of namesIn(statement.expression.left)) if (free.has(name)) publishes.add(name);
  }
  return {
    ...{ isEsm, free, usesWindow },
    strict:
      isEsm || tree.body.some((each) => "directive" in each && each.directive === "use strict"),
    declares: [...new Set(tree.body.flatMap(declaredBy))],
    publishes: [...publishes],
    augments: tree.body.flatMap((statement) => augmentedBy(statement, free)),
    requires: [...requires],
  };
}
