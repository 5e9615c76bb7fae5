import { join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import { readText } from "../../find/read-text";

/** The few compiler options that change how code runs or what an import means. */
export interface TsOptions {
  readonly useDefineForClassFields: boolean;
  readonly experimentalDecorators: boolean;
  readonly baseUrl?: string;
  readonly paths: Readonly<Record<string, readonly string[]>>;
}

/** An attempt's own compilerOptions. What its tsconfig extends is not followed: it is seldom installed. */
export function compilerOptionsIn(folder: string): Record<string, unknown> {
  try {
    return Object(
      parse(readText(join(folder, "tsconfig.json")), [], { allowTrailingComma: true })
        .compilerOptions,
    );
  } catch {
    return {};
  }
}

export function tsOptionsIn(folder: string): TsOptions {
  const options = compilerOptionsIn(folder);
  const base = resolve(folder, String(options.baseUrl ?? "."));
  const paths = Object.entries(Object(options.paths)).map(([pattern, targets]) => [
    pattern,
    [targets].flat().map((target) => resolve(base, String(target))),
  ]);
  return {
    // Assigned fields run all that defined fields do, and older code besides.
    useDefineForClassFields: options.useDefineForClassFields === true,
    experimentalDecorators: options.experimentalDecorators === true,
    baseUrl: options.baseUrl === undefined ? undefined : base,
    paths: Object.fromEntries(paths),
  };
}
