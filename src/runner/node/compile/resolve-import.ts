import { basename, dirname, join, resolve } from "node:path";
import { entriesOf, statOf } from "../../find/list-files";
import type { TsOptions } from "./tsconfig";

const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".mjs", ".cjs", ".jsx", ".json"];

/** The file, in whatever case it is spelled: code from macOS and Windows often has it wrong. */
function existing(path: string): string | undefined {
  if (statOf(path)?.isFile()) return path;
  if (!statOf(dirname(path))?.isDirectory()) return undefined;
  const name = basename(path).toLowerCase();
  return entriesOf(dirname(path)).find(
    (entry) => !entry.isFolder && entry.name.toLowerCase() === name,
  )?.path;
}

function fileAt(path: string): string | undefined {
  const guesses = [
    // TypeScript imports its own files under the names that they get once compiled.
    path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
    path,
    ...EXTENSIONS.map((extension) => path + extension),
    ...EXTENSIONS.map((extension) => join(path, `index${extension}`)),
  ];
  const exact = guesses.find((guess) => statOf(guess)?.isFile());
  return exact ?? guesses.map(existing).find(Boolean);
}

function aliased(name: string, { paths, baseUrl }: TsOptions): string[] {
  const mapped = Object.entries(paths).flatMap(([pattern, targets]) => {
    const [prefix, suffix] = pattern.split("*");
    if (suffix === undefined) return name === pattern ? targets : [];
    if (!name.startsWith(prefix) || !name.endsWith(suffix)) return [];
    const middle = name.slice(prefix.length, name.length - suffix.length);
    return targets.map((target) => target.replace("*", () => middle));
  });
  return baseUrl ? [...mapped, join(baseUrl, name)] : mapped;
}

export const isRelative = (name: string): boolean => /^\.\.?(\/|$)/.test(name);

/** The learner's own file that an import names, if it names one. */
export function resolveImport(
  name: string,
  importer: string,
  options: TsOptions,
): string | undefined {
  const paths = isRelative(name) ? [resolve(dirname(importer), name)] : aliased(name, options);
  return paths.map(fileAt).find(Boolean);
}

/** An installed package as one piece of CommonJS, or undefined if it is not there. */
export async function bundlePackage(name: string, importer: string): Promise<string | undefined> {
  const { build } = await import("esbuild");
  const result = await build({
    stdin: {
      contents: `module.exports = require(${JSON.stringify(name)});`,
      resolveDir: dirname(importer),
    },
    ...{ bundle: true, write: false, format: "cjs", platform: "node", logLevel: "silent" },
    tsconfigRaw: {},
  }).catch(() => undefined);
  return result?.outputFiles[0].text;
}
