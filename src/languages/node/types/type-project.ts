import { createRequire } from "node:module";
import { dirname } from "node:path";
import type TypeScript from "typescript";
import { isTypeScript } from "../files";
import type { Layout } from "../../../attempt/layout";
import { readText } from "../../../attempt/read-text";
import {
  loadTypeScript,
  readTsconfig,
  tsconfigAbove,
  type Tsconfig,
} from "../compile/read-tsconfig";
import { definesFields } from "../compile/tsconfig";

/** What the compiler is given, to check an attempt's types. */
interface TypeProject extends Pick<Tsconfig, "options" | "syntaxErrors"> {
  readonly roots: readonly string[];
}

const USES_A_PAGE = /\b(document\.|window\.|HTML\w*Element\b)/;
const isDeclarations = (file: string): boolean => /\.d\.[cm]?ts$/i.test(file);

export function tsconfigOf({ entries, folder }: Layout, scorerFile?: string): Tsconfig | undefined {
  const source = scorerFile ?? entries.find(isTypeScript) ?? entries[0];
  const config = tsconfigAbove(source, folder);
  return config === undefined ? undefined : readTsconfig(config, source);
}

/** With no tsconfig to go by, any way of writing imports will do. */
function lenientOptions(sources: readonly string[]): TypeScript.CompilerOptions {
  const ts = loadTypeScript();
  // A page's globals would hide mistakes, such as `frames` for `this.frames`.
  const page = sources.some((file) => USES_A_PAGE.test(readText(file))) ? ["lib.dom.d.ts"] : [];
  return {
    lib: ["lib.esnext.d.ts", ...page],
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Legacy,
    allowImportingTsExtensions: true,
  };
}

/** The attempt's own .d.ts files, but not those that a build wrote. */
function declarationsIn({ folder, isFile }: Layout): string[] {
  const ts = loadTypeScript();
  const json = { include: [isFile ? "*" : "**/*"], exclude: ["dist", "build", "out"] };
  return ts.parseJsonConfigFileContent(json, ts.sys, folder).fileNames.filter(isDeclarations);
}

/** @param scorerFile is checked even if the tsconfig leaves it out */
export function typeProjectOf(layout: Layout, scorerFile?: string): TypeProject {
  const ts = loadTypeScript();
  const own = tsconfigOf(layout, scorerFile);
  const sources = layout.isFile ? layout.entries : layout.sources;
  const included = sources.filter((file) => own?.files.includes(file) || file === scorerFile);
  const roots = own && included.length > 0 ? included : sources;

  // Node's types come with the harness, so that an attempt needs no install.
  const ourTypes = dirname(dirname(createRequire(__filename).resolve("@types/node/package.json")));
  const ownTypes = ts.getEffectiveTypeRoots(own?.options ?? {}, {
    getCurrentDirectory: () => layout.folder,
  });
  const options: TypeScript.CompilerOptions = {
    types: ["node"],
    ...(own?.isWhole ? {} : lenientOptions(roots)),
    ...own?.options,
    useDefineForClassFields: own !== undefined && definesFields(own),
    typeRoots: [...(ownTypes ?? []), ourTypes],
    allowJs: true,
    noEmit: true,
    skipLibCheck: true,
  };
  const declarations = own ? own.files.filter(isDeclarations) : declarationsIn(layout);
  return { options, roots: [...roots, ...declarations], syntaxErrors: own?.syntaxErrors ?? [] };
}
