import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Loader, Message, TransformFailure } from "esbuild";
import { isTypeScript } from "../files";
import { OUR_LIMIT } from "../../stop-words";
import { withRealEnums } from "./ambient-enums";
import { outlineOf, type Outline } from "./outline";
import type { TsOptions } from "./tsconfig";

/** A file as plain JavaScript that imports with `require`. */
export interface Translation {
  readonly code: string;
  /** A source map, where the code is not the file's own text. */
  readonly map?: string;
  readonly outline: Outline;
}

export class SyntaxProblem extends Error {
  constructor(
    message: string,
    readonly line?: number,
    /** Whether the code is sound, and only the harness can't run it. */
    private readonly isOurLimit = false,
  ) {
    super(message);
  }

  describeAt(where: string): string {
    return this.isOurLimit
      ? `${this.message} is not supported in a scorer or its tests, and ${where} uses it. ${OUR_LIMIT} Move it into a function, or to a file that neither imports.`
      : `Syntax error at ${where}: ${this.message}.`;
  }
}

function syntaxProblem(error: unknown): SyntaxProblem {
  const [first]: (Message | undefined)[] = (error as TransformFailure).errors ?? [];
  if (!first) throw error;
  const isOurLimit = first.text.startsWith("Top-level await");
  const text = isOurLimit ? "An await outside a function" : first.text;
  return new SyntaxProblem(text, first.location?.line, isOurLimit);
}

function tryOutline(code: string): Outline | undefined {
  try {
    return outlineOf(code);
  } catch {
    return undefined;
  }
}

/** @throws SyntaxProblem */
export async function translate(
  file: string,
  source: string,
  options: TsOptions,
): Promise<Translation> {
  const text = source.replace(/^#!/, "//");
  if (/\.json$/i.test(file)) {
    const code = `module.exports = ${text.trim() || "{}"};`;
    return translate("data.js", code, options);
  }
  // Plain scripts and CommonJS run as they are written, with no compiler to start.
  const asWritten = isTypeScript(file) ? undefined : tryOutline(text);
  if (asWritten && !asWritten.isEsm) return { code: text, outline: asWritten };

  const compilerOptions = isTypeScript(file) ? options.toTranslate(file) : {};
  const loader: Loader = /\.tsx$/i.test(file) ? "tsx" : isTypeScript(file) ? "ts" : "jsx";
  const { transform } = await import("esbuild");
  const { code, map } = await transform(withRealEnums(text), {
    loader,
    format: "cjs",
    target: "node20.19",
    supported: { "dynamic-import": false },
    define: {
      "import.meta": JSON.stringify({
        url: pathToFileURL(file).href,
        filename: file,
        dirname: dirname(file),
      }),
    },
    sourcemap: "external",
    sourcesContent: false,
    tsconfigRaw: { compilerOptions },
    logLevel: "silent",
  }).catch((error: unknown) => Promise.reject(syntaxProblem(error)));

  const outline = tryOutline(code);
  if (!outline) throw new SyntaxProblem("it is not valid JavaScript");
  const isEsm = asWritten?.isEsm ?? /^[ \t]*(import|export)\b(?!\s*[(=]|\s+\w+\s*=)/m.test(text);
  const { imports } = asWritten ?? outline;
  return { code, map, outline: { ...outline, imports, isEsm, strict: outline.strict || isEsm } };
}
