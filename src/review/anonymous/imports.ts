// Imports that are written as code, and not as strings: Python's modules and Java's packages.
import type { FileNames } from "./file-names";
import { PYTHON_LIBRARIES, anyOf, mayHoldName } from "./vocabulary";

const FROM_IMPORT = /\bfrom[ \t]+([\p{L}\d_.]+)[ \t]+import[ \t]+(\([^)]*\)?|.*)/gu;
const IMPORT = /^([ \t]*import[ \t]+)(.*)/gm;
const IMPORTED = /([\p{L}_][\p{L}\d_.]*)(\s+as\s+[\p{L}\d_]+)?/gu;
const PACKAGE = /^[ \t]*package[ \t]+([\p{L}\d_$.-]+)/gmu;
const IMPORTED_PACKAGE = /^[ \t]*import (?:static )?([a-z][\w$]*(?:\.[a-z][\w$]*)*)\.[A-Z*]/gm;
const LIBRARY_PACKAGE =
  /^(javax?|jakarta|junit|kotlinx?|scala|groovy|spock|lombok|net\.jqwik|io\.(cucumber|kotest|vavr)|com\.google|org\.(junit|hamcrest|assertj|mockito|testng|apache|jetbrains|scalatest))\b/;

/** "..lib.game" is "../lib/game". */
const pathOf = (module: string): string =>
  module.replaceAll(".", "/").replace(/^\/+/, (dots) => `./${"../".repeat(dots.length - 1)}`);

/** Makes a mask for the code of one Python file, to be given its pieces in order. */
export function pythonImports(file: string, files: FileNames): (code: string) => string {
  /** After `import game`, game.roll() is file_1.roll(). */
  const bound = new Map<string, string>();
  const aliasOf = (module: string): string | undefined =>
    files.moduleOf(pathOf(module), file, /\.py$/i);
  const withModules = (list: string, prefix: string): string =>
    list.replace(IMPORTED, (whole, name: string, as: string = "") => {
      const alias = aliasOf(prefix + name);
      if (alias && !as) bound.set(name, alias);
      return alias ? alias + as : whole;
    });
  function fromImport(whole: string, module: string, list: string): string {
    const modules = withModules(list, module.endsWith(".") ? module : `${module}.`);
    if (modules !== list) return `from . import ${modules}`;
    const alias = aliasOf(module);
    if (alias) return `from ${module.startsWith(".") ? "." : ""}${alias} import ${list}`;
    return module.startsWith(".") ? `from .… import ${list}` : whole;
  }
  return (code) =>
    code
      .replace(FROM_IMPORT, fromImport)
      .replace(IMPORT, (_, start, list) => start + withModules(list, ""))
      .replace(new RegExp(`(?<![\\w.])(?:${anyOf(bound.keys())})(?=\\.)`, "g"), (name) =>
        bound.get(name)!,
      );
}

/** The telling parts of what a Python file imports from neither a library nor a file of the attempt. */
export function unknownModulesIn(code: string, file: string, files: FileNames): string[] {
  const masked = pythonImports(file, files)(code);
  const lists = [...masked.matchAll(IMPORT)].map(([, , list]) => list.split(";")[0]);
  const imports = [...masked.matchAll(FROM_IMPORT), ...lists.join().matchAll(IMPORTED)];
  return imports
    .map(([, module]) => module.split("."))
    .filter(([top]) => !PYTHON_LIBRARIES.has(top))
    .flat()
    .filter(mayHoldName);
}

/** Those that the code declares, and those that it imports from no known library. */
export function packagesIn(code: string): string[] {
  const namesBy = (pattern: RegExp): string[] =>
    [...code.matchAll(pattern)].map(([, name]) => name);
  return [
    ...namesBy(PACKAGE).filter((name) => name !== "main"),
    ...namesBy(IMPORTED_PACKAGE).filter((name) => !LIBRARY_PACKAGE.test(name)),
  ];
}

/** The page shows files with no folders, so an attempt's packages all become one: "app". */
export function packageMask(packages: readonly string[]): (text: string) => string {
  const any = anyOf(packages);
  const declaredOrImported = `(?<=\\b(?:package|import|import static)\\s+)(?:${any})(?![\\w$])`;
  // A variable may be called game too, but is not followed by a class.
  const qualifying = `(?<![\\w.])(?:${any})(?=\\.[A-Z][a-z])`;
  const pattern = new RegExp(`${declaredOrImported}|${qualifying}`, "g");
  return (text) => (packages.length > 0 ? text.replace(pattern, "app") : text);
}
