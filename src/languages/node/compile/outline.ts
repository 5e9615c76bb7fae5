import { parse, type AnyNode, type Program } from "acorn";
import { analyze, type ScopeManager } from "eslint-scope";
import { full } from "acorn-walk";

/** What a glance at a file's syntax tree tells about how it must be loaded. */
export interface Outline {
  readonly isEsm: boolean;
  readonly strict: boolean;
  readonly declares: string[];
  /** Names used but declared nowhere in the file. */
  readonly free: Set<string>;
  /** The names that statements at the top level set as they run, each with its line. */
  readonly definitions: [line: number, name: string][];
  /** Globals made by assignment: `Game = …` at the top, or `window.Game = …` anywhere. */
  readonly publishes: string[];
  readonly augments: string[];
  readonly requires: string[];
  /** Those that are imported only for what they do as they run: `require("polyfill");`. */
  readonly runsOnly: string[];
  readonly usesWindow: boolean;
  /** By module, the names that `import` asks of it. */
  readonly imports: ReadonlyMap<string, readonly string[]>;
}

const GLOBAL_OBJECT = /^(window|globalThis|global|self|root|exports|this)$/;

/** As in a CommonJS module, the top level is a function's, so that a `var` there is no global. */
const scopesOf = (tree: Program): ScopeManager =>
  analyze(tree as never, {
    ecmaVersion: 2025,
    sourceType: tree.sourceType === "module" ? "module" : "commonjs",
    ignoreEval: true,
  });

const freeIn = ({ globalScope }: ScopeManager): Set<string> =>
  new Set(globalScope!.through.map(({ identifier }) => identifier.name));

/** The names that some code uses and does not declare. The tree must have ranges. */
export const freeNamesIn = (tree: Program): Set<string> => freeIn(scopesOf(tree));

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
            ? [nameOf(id)]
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
  const options = { ecmaVersion: "latest", ranges: true, locations: true } as const;
  try {
    return {
      tree: parse(code, { ...options, allowReturnOutsideFunction: true }),
      isEsm: false,
    };
  } catch {
    return { tree: parse(code, { ...options, sourceType: "module" }), isEsm: true };
  }
}

function requiredBy(node: AnyNode): string | undefined {
  if (node.type !== "CallExpression" || nameOf(node.callee) !== "require") return undefined;
  return node.arguments[0]?.type === "Literal" ? String(node.arguments[0].value) : undefined;
}

function assignedBy(statement: AnyNode): AnyNode | undefined {
  const isAssignment =
    statement.type === "ExpressionStatement" &&
    statement.expression.type === "AssignmentExpression";
  return isAssignment ? Object(statement.expression).left : undefined;
}

/** `const FRAMES = …` and `Game.prototype.bonus = …`. A function declaration is there from the start. */
function definedBy(statement: AnyNode, scopes: ScopeManager): string[] {
  const target = assignedBy(statement);
  if (target) return [nameOf(target.type === "MemberExpression" ? target.property : target)];
  if (statement.type === "FunctionDeclaration") return [];
  return scopes.getDeclaredVariables(statement as never).map(({ name }) => name);
}

function importsIn({ body }: Program): Outline["imports"] {
  const imports = new Map<string, string[]>();
  for (const { source, specifiers } of body.filter((it) => it.type === "ImportDeclaration")) {
    const names = specifiers
      .filter(({ type }) => type !== "ImportNamespaceSpecifier")
      .map((it) => (it.type === "ImportSpecifier" ? nameOf(it.imported) : "default"));
    const module = String(source.value);
    imports.set(module, [...(imports.get(module) ?? []), ...names.filter(Boolean)]);
  }
  return imports;
}

/** @throws SyntaxError if the code is not plain JavaScript */
export function outlineOf(code: string): Outline {
  const { tree, isEsm } = parseEither(code);
  const scopes = scopesOf(tree);
  const free = freeIn(scopes);
  const publishes = new Set(
    tree.body
      .map(assignedBy)
      .map(nameOf)
      .filter((name) => free.has(name)),
  );
  const requires = new Set<string>();
  let usesWindow = false;
  full(tree, (node: AnyNode) => {
    if (node.type === "CallExpression") {
      const [first] = node.arguments;
      const required = requiredBy(node);
      if (required !== undefined) requires.add(required);
      usesWindow ||= node.callee.type === "FunctionExpression" && nameOf(first) === "window";
    }
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      const [owner, name] = [nameOf(node.left.object), nameOf(node.left.property)];
      // `this.Frame = Frame` only keeps another file's class in a field.
      const isBorrowed = nameOf(node.right) === name && free.has(name);
      if (GLOBAL_OBJECT.test(owner) && /^[A-Z]/.test(name) && !isBorrowed) publishes.add(name);
      usesWindow ||= owner === "window";
    }
  });
  const [topLevel] = scopes.globalScope!.childScopes;
  return {
    isEsm,
    free,
    usesWindow,
    strict:
      isEsm || tree.body.some((each) => "directive" in each && each.directive === "use strict"),
    declares: topLevel.variables
      .filter(({ defs }) => defs.some(({ type }) => type !== "ImportBinding"))
      .map(({ name }) => name),
    definitions: tree.body.flatMap((statement) =>
      definedBy(statement, scopes).map((name): [number, string] => [statement.loc!.end.line, name]),
    ),
    publishes: [...publishes],
    augments: tree.body.flatMap((statement) => augmentedBy(statement, free)),
    requires: [...requires],
    imports: importsIn(tree),
    runsOnly: tree.body.flatMap(
      (it) => (it.type === "ExpressionStatement" && requiredBy(it.expression)) || [],
    ),
  };
}
