import { join } from "node:path";
import type TypeScript from "typescript";
import { isTypeScript } from "../files";
import { statOf } from "../../../attempt/entries";
import { relativeTo, type Layout } from "../../../attempt/layout";
import { readText } from "../../../attempt/read-text";
import { loadTypeScript } from "../compile/read-tsconfig";
import { PACKAGE_ROOT } from "../../package-root";
import { placeAt } from "../source-lines";
import { tsconfigOf, typeProjectOf } from "./type-project";
import type { CodeFinding } from "../../language";

/** Stands in for the package, so that an attempt needs no install to name the Scorer type. */
const SCORER_TYPES = join(PACKAGE_ROOT, "dist", "scorer-types.d.ts");
const SCORER_TYPES_TEXT = "export interface Scorer { roll(pins: number): void; score(): number }";

/** Reading the standard library is most of a check, so declarations are kept until their file changes. */
const parsed = new Map<string, { stamp: string; source: TypeScript.SourceFile }>();

function hostFor(options: TypeScript.CompilerOptions): TypeScript.CompilerHost {
  const ts = loadTypeScript();
  const host = ts.createCompilerHost(options);
  const isStandIn = (file: string): boolean => join(file) === SCORER_TYPES;
  const { fileExists } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.fileExists = (file) => isStandIn(file) || fileExists(file);
  host.getSourceFile = (file, language) => {
    if (isStandIn(file)) return ts.createSourceFile(file, SCORER_TYPES_TEXT, language);
    const stats = statOf(file);
    if (!stats?.isFile()) return undefined;
    const stamp = `${stats.size} ${stats.mtimeMs}`;
    const known = parsed.get(file);
    if (known?.stamp === stamp) return known.source;
    const source = ts.createSourceFile(file, readText(file), language);
    if (source.isDeclarationFile) parsed.set(file, { stamp, source });
    return source;
  };
  return host;
}

function findingFor(diagnostic: TypeScript.Diagnostic, folder: string): CodeFinding {
  const { start = 0, messageText, code } = diagnostic;
  const file = diagnostic.file!;
  const { line } = file.getLineAndCharacterOfPosition(start);
  const source = { file: relativeTo(folder, file.fileName), text: file.text };
  return {
    text: `${loadTypeScript().flattenDiagnosticMessageText(messageText, " ")} (TS${code})`,
    place: placeAt(source, line + 1),
  };
}

/** The type errors in an attempt's source. Its tests are left out: their frameworks' types are seldom installed. */
export async function typeErrorsIn(layout: Layout, scorerFile?: string): Promise<CodeFinding[]> {
  const { roots, syntaxErrors, ...project } = typeProjectOf(layout, scorerFile);
  const paths = { ...project.options.paths, "bowling-kata": [SCORER_TYPES] };
  const options = { ...project.options, paths };
  const program = loadTypeScript().createProgram(roots, options, hostFor(options));
  const errors = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && !program.isSourceFileFromExternalLibrary(file))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]);
  return [...syntaxErrors, ...errors].map((error) => findingFor(error, layout.folder));
}

/** Plain JavaScript has no types to check, unless it asks for it. */
export function hasTypes(layout: Layout): boolean {
  const asks = (file: string): boolean =>
    isTypeScript(file) || readText(file).includes("@ts-check");
  return layout.entries.some(asks) || tsconfigOf(layout)?.options.checkJs === true;
}
