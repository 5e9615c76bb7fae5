import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type TypeScript from "typescript";
import type { CodeFailure } from "../explain/failure";
import { isTypeScript } from "../runner/find/file-roles";
import { relativeTo, type Layout } from "../runner/find/layout";
import { readText } from "../runner/find/read-text";
import { compilerOptionsIn, tsOptionsIn } from "../runner/node/compile/tsconfig";
import { PACKAGE_ROOT } from "../runner/package-root";
import type { Finding } from "./verdict";

export const TYPES = { id: "types", topic: "types", title: "types" } as const;

export type TypeFinding = CodeFailure["findings"][number];

/** The options of an attempt's own tsconfig that say how strict to be. The rest describe a build. */
const CHECKING_OPTION =
  /^(strict|noImplicit|noUnused|noUnchecked|noFallthrough|exactOptional|useUnknown|allowUn|experimentalDecorators|checkJs)/;

/** Stands in for the package, so that an attempt needs no install to name the Scorer type. */
const SCORER_TYPES = join(PACKAGE_ROOT, "dist", "scorer-types.d.ts");
const SCORER_TYPES_TEXT = "export interface Scorer { roll(pins: number): void; score(): number }";

/** Parsing the standard library is most of a check, so declarations are kept while their text is the same. */
const parsed = new Map<string, TypeScript.SourceFile>();

function optionsFor(ts: typeof TypeScript, folder: string): TypeScript.CompilerOptions {
  const own = compilerOptionsIn(folder);
  const checking = Object.entries(own).filter(
    ([key, value]) => CHECKING_OPTION.test(key) && typeof value === "boolean",
  );
  const { paths } = tsOptionsIn(folder);
  return {
    ...{ strict: true, noEmit: true, skipLibCheck: true, allowJs: true, resolveJsonModule: true },
    ...{
      allowImportingTsExtensions: true,
      target: ts.ScriptTarget.ES2023,
      lib: ["lib.es2023.d.ts"],
    },
    ...{ module: ts.ModuleKind.Preserve, moduleResolution: ts.ModuleResolutionKind.Bundler },
    moduleDetection: ts.ModuleDetectionKind.Legacy,
    useDefineForClassFields: false,
    types: ["node"],
    typeRoots: [dirname(dirname(createRequire(__filename).resolve("@types/node/package.json")))],
    paths: { ...(paths as TypeScript.MapLike<string[]>), "bowling-kata": [SCORER_TYPES] },
    ...Object.fromEntries(checking),
  };
}

/** The type errors in an attempt's source. Its tests are left out: their frameworks' types are seldom installed. */
export async function typeErrorsIn(layout: Layout): Promise<TypeFinding[]> {
  const { default: ts } = await import("typescript");
  const options = optionsFor(ts, layout.folder);
  const host = ts.createCompilerHost(options);
  const isStandIn = (file: string): boolean => join(file) === SCORER_TYPES;
  const { fileExists } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.fileExists = (file) => isStandIn(file) || fileExists(file);
  host.getSourceFile = (file, language) => {
    if (!host.fileExists(file)) return undefined;
    const text = isStandIn(file) ? SCORER_TYPES_TEXT : readText(file);
    const known = parsed.get(file);
    if (known?.text === text) return known;
    const source = ts.createSourceFile(file, text, language);
    if (source.isDeclarationFile) parsed.set(file, source);
    return source;
  };
  const program = ts.createProgram(layout.isFile ? layout.entries : layout.sources, options, host);
  const own = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && !program.isSourceFileFromExternalLibrary(file));
  return own.flatMap((file) =>
    [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start = 0, messageText, code }) => {
        const { line } = file.getLineAndCharacterOfPosition(start);
        const text = file.text.split(/\r?\n/)[line]?.slice(0, 200);
        return {
          text: `${ts.flattenDiagnosticMessageText(messageText, " ")} (TS${code})`,
          place: { file: relativeTo(layout.folder, file.fileName), line: line + 1, text },
        };
      },
    ),
  );
}

/** Plain JavaScript has no types to check, unless it asks for it. */
export function hasTypes(layout: Layout): boolean {
  const asks = (file: string): boolean =>
    isTypeScript(file) || readText(file).includes("@ts-check");
  return compilerOptionsIn(layout.folder).checkJs === true || layout.entries.some(asks);
}

export async function checkTypes(layout: Layout): Promise<Finding> {
  if (!hasTypes(layout))
    return { status: "not-run", why: "the attempt has no TypeScript, so leave out --types" };
  const findings = await typeErrorsIn(layout);
  if (findings.length === 0) return { status: "passed" };
  const hints = [
    "What could this value be, that the code does not allow for?",
    "Mend the first error and check again: later ones often follow from it.",
  ] as const;
  return {
    status: "failed",
    failure: { kind: "code", title: "The source has no type errors", findings, hints },
  };
}
