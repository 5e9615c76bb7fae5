import { dirname, join, resolve } from "node:path";
import { fileInAnyCase } from "../../../attempt/any-case";
import { statOf } from "../../../attempt/entries";
import type { TsOptions } from "./tsconfig";

const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".mjs", ".cjs", ".jsx", ".json"];

/** In whatever case it is spelled: code from macOS and Windows often has it wrong. */
function fileAt(name: string, folder: string): string | undefined {
  const path = resolve(folder, name);
  const guesses = [
    // TypeScript imports its own files under the names that they get once compiled.
    path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
    path,
    ...EXTENSIONS.map((extension) => path + extension),
    ...EXTENSIONS.map((extension) => join(path, `index${extension}`)),
  ];
  const spelled = (guess: string): string | undefined => fileInAnyCase(folder, guess);
  const exact = guesses.find((guess) => statOf(guess)?.isFile());
  return exact ? (spelled(exact) ?? exact) : guesses.map(spelled).find(Boolean);
}

export const isRelative = (name: string): boolean => /^\.\.?(\/|$)/.test(name);

/** The learner's own file that an import names, if it names one. */
export function resolveImport(
  name: string,
  importer: string,
  options: TsOptions,
): string | undefined {
  const path = isRelative(name) ? name : options.aliased(name, importer);
  return path && fileAt(path, dirname(importer));
}

/**
 * An installed package as one piece of CommonJS, or undefined if it is not there.
 * @param apart packages that it goes on importing, and does not take in
 */
export async function bundlePackage(
  name: string,
  importer: string,
  apart: readonly string[],
): Promise<string | undefined> {
  const { build } = await import("esbuild");
  const result = await build({
    stdin: {
      contents: `module.exports = require(${JSON.stringify(name)});`,
      resolveDir: dirname(importer),
    },
    bundle: true,
    external: apart.filter((other) => !`${name}/`.startsWith(`${other}/`)),
    write: false,
    format: "cjs",
    platform: "node",
    logLevel: "silent",
    tsconfigRaw: {},
  }).catch(() => undefined);
  return result?.outputFiles[0].text;
}
