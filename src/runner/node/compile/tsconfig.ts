import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type TypeScript from "typescript";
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

interface Reading {
  readonly translating: Translating;
  /** The options, where they may redirect an import. */
  readonly resolving?: TypeScript.CompilerOptions;
}

/** Where nothing says which is meant, fields are assigned, since older code depends on that. */
const WITHOUT_TSCONFIG: Reading = { translating: { useDefineForClassFields: false } };

export function definesFields({ options, isWhole }: Tsconfig): boolean {
  const { target, useDefineForClassFields } = options;
  const byTarget = target === undefined ? isWhole : target >= loadTypeScript().ScriptTarget.ES2022;
  return useDefineForClassFields ?? byTarget;
}

function readingOf(tsconfig: Tsconfig): Reading {
  const { options } = tsconfig;
  const { experimentalDecorators, strict, alwaysStrict = strict, paths, baseUrl } = options;
  const useDefineForClassFields = definesFields(tsconfig);
  return {
    translating: { useDefineForClassFields, experimentalDecorators, alwaysStrict },
    resolving: paths || baseUrl ? options : undefined,
  };
}

/** Every starter has a tsconfig, so TypeScript's answer for a text is kept beside the code cache. */
function rememberedReading(config: string, source: string): Reading {
  const hash = createHash("sha256").update(textOfTsconfig(config) ?? "");
  const memo = join(PACKAGE_ROOT, "dist", "cache", `tsconfig-${hash.digest("hex")}`);
  try {
    return JSON.parse(readFileSync(memo, "utf8"));
  } catch {
    // This text is new.
  }
  const tsconfig = readTsconfig(config, source);
  const reading = readingOf(tsconfig);
  try {
    if (tsconfig.standsAlone) writeFileSync(memo, JSON.stringify(reading));
  } catch {
    // A read-only install asks every time.
  }
  return reading;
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

/** Nothing is read until a file needs it, which plain JavaScript seldom does. */
export function tsOptionsIn(folder: string): TsOptions {
  const readings = new Map<string, Reading>();
  function readingFor(file: string): Reading {
    if (!readings.has(file)) {
      const config = tsconfigAbove(file, folder);
      readings.set(file, config ? rememberedReading(config, file) : WITHOUT_TSCONFIG);
    }
    return readings.get(file)!;
  }
  return {
    toTranslate: (file) => readingFor(file).translating,
    aliased(name, importer) {
      const { resolving } = readingFor(importer);
      return resolving && resolveAlias(name, importer, resolving);
    },
  };
}
