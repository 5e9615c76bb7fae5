import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import type TypeScript from "typescript";
import { Unloadable, whyFailed } from "../../../attempt/errors";
import { fileInAnyCase } from "../../../attempt/any-case";
import { isSourceFolder } from "../../../attempt/folder-roles";
import { LARGEST_FILE_BYTES, LARGEST_FILE_MB, readText } from "../../../attempt/read-text";
import { statOf } from "../../../attempt/entries";

/** It takes as long to load as half a check takes to run, so it is loaded only when it is asked. */
export const loadTypeScript = (): typeof TypeScript => createRequire(__filename)("typescript");

/** TypeScript's codes for an `extends` that is not found, can't be read, or goes in a circle. */
const LACKS_ITS_BASE = [6053, 5083, 18000];

export interface Tsconfig {
  readonly options: TypeScript.CompilerOptions;
  /** The files that it includes. */
  readonly files: readonly string[];
  readonly syntaxErrors: readonly TypeScript.Diagnostic[];
  /** False if some of it could not be read, as when it extends a package that is not installed. */
  readonly isWhole: boolean;
  /** Whether its own text decides all, wherever it lies. */
  readonly standsAlone: boolean;
}

/** The nearest tsconfig.json in the attempt. If the attempt is a `src`, the one beside it counts. */
export function tsconfigAbove(file: string, attempt: string): string | undefined {
  const top = isSourceFolder(basename(attempt)) ? dirname(attempt) : attempt;
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    const found = fileInAnyCase(folder, "tsconfig.json");
    if (found || folder === top || folder === dirname(folder)) return found;
    // What it imports from outside is compiled as the rest of it is.
    if (!folder.startsWith(top)) return tsconfigAbove(join(attempt, basename(file)), attempt);
  }
}

/** @throws Unloadable if it is too large, or may not be read */
export function textOfTsconfig(file: string): string | undefined {
  const stats = statOf(file);
  if (!stats?.isFile()) return undefined;
  if (stats.size > LARGEST_FILE_BYTES)
    throw new Unloadable(`${basename(file)} is larger than the limit of ${LARGEST_FILE_MB} MB.`);
  try {
    return readText(file);
  } catch (error) {
    throw new Unloadable(`${basename(file)} can't be read: ${whyFailed(error)}.`);
  }
}

function parse(file: string): TypeScript.ParsedCommandLine {
  const ts = loadTypeScript();
  const host = { ...ts.sys, readFile: textOfTsconfig };
  const text = textOfTsconfig(file) ?? "";
  try {
    const json = ts.parseJsonText(file, text);
    return ts.parseJsonSourceFileConfigFileContent(json, host, dirname(file), undefined, file);
  } catch (error) {
    throw new Unloadable(`TypeScript can't read ${basename(file)}: ${whyFailed(error)}`);
  }
}

/** What a tsconfig says of a source file. It may leave that to one that it refers to, as Vite's does. */
export function readTsconfig(file: string, source: string): Tsconfig {
  const ts = loadTypeScript();
  const filesOf = ({ fileNames }: TypeScript.ParsedCommandLine): string[] =>
    fileNames.map((name) => resolve(name));
  const own = parse(file);
  const referred = (own.projectReferences ?? []).map(ts.resolveProjectReferencePath).map(parse);
  const parsed = [own, ...referred].find((each) => filesOf(each).includes(source)) ?? own;
  const { options, errors } = parsed;
  const syntaxErrors = ts
    .getConfigFileParsingDiagnostics(parsed)
    .filter((error) => !errors.includes(error));
  return {
    options,
    syntaxErrors,
    files: filesOf(parsed),
    isWhole: syntaxErrors.length === 0 && !errors.some(({ code }) => LACKS_ITS_BASE.includes(code)),
    standsAlone: !own.raw?.extends && referred.length === 0 && !options.paths && !options.baseUrl,
  };
}
