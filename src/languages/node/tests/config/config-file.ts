// Reads a config file without running it.
import { getStaticValue } from "@eslint-community/eslint-utils";
import { parse, type AnyNode, type Program } from "acorn";
import { analyze, type Scope } from "eslint-scope";
import { parse as parseJson } from "jsonc-parser";
import { glanceAt } from "../../../../attempt/read-text";
import { loadBundle } from "../../../package-root";
import type * as Yaml from "../../../yaml.bundle";
import { isTypeScript } from "../../files";

/** Stands for a value that only running the file would tell. */
export const UNKNOWN = Symbol("unknown");

/** Gives the value under some keys: undefined if there is none, or else perhaps UNKNOWN. */
export type Config = (...keys: string[]) => unknown;

export const configOf =
  (data: unknown): Config =>
  (...keys) =>
    keys.reduce((value, key) => Object(value)[key], data);

function exportedBy({ body }: Program): AnyNode | undefined {
  for (const statement of body) {
    if (statement.type === "ExportDefaultDeclaration") return statement.declaration as AnyNode;
    const { left, right } = Object(Object(statement).expression);
    if (left?.object?.name === "module" && left.property.name === "exports") return right;
  }
  return undefined;
}

/** What stands behind `config`, `defineConfig(…)` or `() => (…)`. */
function behind(node: AnyNode, scope: Scope): AnyNode | undefined {
  switch (node.type) {
    case "Identifier": {
      const variable = scope.set.get(node.name);
      // One that is used anywhere else may have been changed there.
      return variable?.references.length === 2 ? Object(variable.defs[0].node).init : undefined;
    }
    case "CallExpression":
      return Object(node.callee).name === "defineConfig" ? node.arguments[0] : undefined;
    case "ArrowFunctionExpression":
      return node.body;
    default:
      return undefined;
  }
}

function valueIn(node: AnyNode | undefined, keys: readonly string[], scope: Scope): unknown {
  if (!node) return UNKNOWN;
  if (keys.length === 0)
    return (getStaticValue(node as never, scope as never) ?? { value: UNKNOWN }).value;
  if (node.type !== "ObjectExpression") return valueIn(behind(node, scope), keys, scope);
  for (const property of node.properties.toReversed()) {
    if (property.type === "SpreadElement") {
      const value = valueIn(property.argument, keys, scope);
      if (value !== undefined) return value;
    } else if (property.computed) return UNKNOWN;
    else if ((Object(property.key).name ?? Object(property.key).value) === keys[0])
      return valueIn(property.value, keys.slice(1), scope);
  }
  return undefined;
}

async function scriptConfig(file: string, text: string): Promise<Config> {
  const { code } = isTypeScript(file)
    ? await (await import("esbuild")).transform(text, { loader: "ts", logLevel: "silent" })
    : { code: text };
  const tree = parse(code, { ecmaVersion: "latest", sourceType: "module", ranges: true });
  const { globalScope } = analyze(tree as never, { ecmaVersion: 2025, sourceType: "module" });
  return (...keys) => valueIn(exportedBy(tree), keys, globalScope!.childScopes[0]);
}

/** JSON, YAML, JavaScript or TypeScript. Nothing is known of one that can't be parsed. */
export async function readConfig(file: string): Promise<Config> {
  try {
    const text = glanceAt(file);
    if (/\.jsonc?$/i.test(file)) return configOf(parseJson(text));
    if (/\.ya?ml$/i.test(file)) return configOf(loadBundle<typeof Yaml>("yaml").parse(text));
    return await scriptConfig(file, text);
  } catch {
    return () => UNKNOWN;
  }
}
