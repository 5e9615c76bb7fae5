import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type TypeScript from "typescript";
import { isTypeScript } from "../files";
import { PACKAGE_ROOT } from "../../package-root";
import {
  loadTypeScript,
  readTsconfig,
  textOfTsconfig,
  tsconfigAbove,
  type Tsconfig,
} from "./read-tsconfig";

/** The few compiler options that change how code runs. */
interface Translating {
  readonly useDefineForClassFields: boolean;
  readonly experimentalDecorators?: boolean;
  readonly alwaysStrict?: boolean;
}

/** What an attempt's tsconfig means for running it. */
export interface TsOptions {
  toTranslate(file: string): Translating;
  /** The file that `paths` or `baseUrl` make of an import. */
  aliased(name: string, importer: string): string | undefined;
}

/** What one tsconfig comes to, as plain data. */
interface Meaning {
  readonly translating: Translating;
  /** What to tell the learner, if the tsconfig may mean something else. */
  readonly doubt?: string;
  /** The options, where they may redirect an import. */
  readonly resolving?: TypeScript.CompilerOptions;
}

/** Where nothing says which is meant, fields are assigned, since older code depends on that. */
const WITHOUT_TSCONFIG: Meaning = { translating: { useDefineForClassFields: false } };

export function definesFields({ options, isWhole }: Tsconfig): boolean {
  const { target, useDefineForClassFields } = options;
  const byTarget = target === undefined ? isWhole : target >= loadTypeScript().ScriptTarget.ES2022;
  return useDefineForClassFields ?? byTarget;
}

function doubtAbout({ options, isWhole, syntaxErrors: [error] }: Tsconfig): string | undefined {
  if (isWhole || (!error && options.target !== undefined)) return undefined;
  const why = error?.file
    ? `is not valid JSON at line ${error.file.getLineAndCharacterOfPosition(error.start ?? 0).line + 1}`
    : "extends one that can't be found";
  return `Its tsconfig ${why}, so class fields may behave otherwise here than you meant.`;
}

function meaningOf(tsconfig: Tsconfig): Meaning {
  const { options } = tsconfig;
  const { experimentalDecorators, strict, alwaysStrict = strict, paths, baseUrl } = options;
  const useDefineForClassFields = definesFields(tsconfig);
  return {
    translating: { useDefineForClassFields, experimentalDecorators, alwaysStrict },
    doubt: doubtAbout(tsconfig),
    resolving: paths || baseUrl ? options : undefined,
  };
}

/** Every starter has a tsconfig, so TypeScript's answer for a text is kept beside the code cache. */
function rememberedMeaning(config: string, source: string): Meaning {
  const hash = createHash("sha256").update(textOfTsconfig(config) ?? "");
  const memo = join(PACKAGE_ROOT, "dist", "cache", `tsconfig-${hash.digest("hex")}`);
  try {
    return JSON.parse(readFileSync(memo, "utf8"));
  } catch {
    // This text is new.
  }
  const tsconfig = readTsconfig(config, source);
  const meaning = meaningOf(tsconfig);
  try {
    if (tsconfig.standsAlone) writeFileSync(memo, JSON.stringify(meaning));
  } catch {
    // A read-only install asks every time.
  }
  return meaning;
}

function resolveAlias(
  name: string,
  importer: string,
  options: TypeScript.CompilerOptions,
): string | undefined {
  const ts = loadTypeScript();
  // Only the learner's own code is wanted: not its declarations, nor a package.
  const fileExists = (file: string): boolean =>
    !/\.d\.[cm]?ts$|\/node_modules\//.test(file) && ts.sys.fileExists(file);
  const lenient = { moduleResolution: ts.ModuleResolutionKind.Bundler, resolveJsonModule: true };
  const host = { fileExists, readFile: ts.sys.readFile };
  const { resolvedModule } = ts.resolveModuleName(name, importer, { ...options, ...lenient }, host);
  return resolvedModule?.resolvedFileName;
}

function meaningFor(file: string, folder: string): Meaning {
  const config = tsconfigAbove(file, folder);
  return config ? rememberedMeaning(config, file) : WITHOUT_TSCONFIG;
}

/** A note, if the tsconfig of the scorer's file could not be read in full. */
export function tsconfigNotes(scorerFile: string, folder: string): string[] {
  const doubt = isTypeScript(scorerFile) && meaningFor(join(folder, scorerFile), folder).doubt;
  return doubt ? [doubt] : [];
}

/** Nothing is read until a file needs it, which plain JavaScript seldom does. */
export function tsOptionsIn(folder: string): TsOptions {
  const meanings = new Map<string, Meaning>();
  function readOnce(file: string): Meaning {
    if (!meanings.has(file)) meanings.set(file, meaningFor(file, folder));
    return meanings.get(file)!;
  }
  return {
    toTranslate: (file) => readOnce(file).translating,
    aliased(name, importer) {
      const { resolving } = readOnce(importer);
      return resolving && resolveAlias(name, importer, resolving);
    },
  };
}
