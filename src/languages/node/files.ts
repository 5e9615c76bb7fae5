// What a JavaScript or TypeScript file is for, as far as its name and a glance at its text can tell.
import { basename, parse } from "node:path";
import type { FileKind, FileRole } from "../../attempt/file-kind";

const SOURCE = /\.([cm]?[jt]s|[jt]sx)$/i;
const TEST_FILE = /([._-](test|spec|steps)s?|^(test|spec)s?([._-].*)?)\.\w+$/i;
const TEST_FILE_CAMEL = /[a-z0-9](Test|Spec)s?\.\w+$/;
const TOOL_FILE =
  /\.d\.[cm]?ts$|[._-](config|conf|setup)\.\w+$|^(gruntfile|gulpfile|cucumber|wallaby)\./i;
const VENDORED_FILE =
  /[.-](min|bundle|chunk)\.js$|^(jquery|bootstrap|jasmine|lodash|underscore|mocha|chai|sinon|qunit|angular|react|vue|require|modernizr|popper|mock-ajax|bundle)([.-].*)?\.js$/i;

function roleOf(name: string, parentFolder: string): FileRole {
  if (TOOL_FILE.test(name)) return "other";
  if (VENDORED_FILE.test(name) || /^jasmine-(core|\d)/i.test(parentFolder)) return "other";
  return TEST_FILE.test(name) || TEST_FILE_CAMEL.test(name) ? "test" : "source";
}

export const isSourceName = (name: string): boolean => SOURCE.test(name);
export const isTypeScript = (name: string): boolean => /\.([cm]?ts|tsx)$/i.test(name);

const defines = (name: string): RegExp =>
  new RegExp(
    `(?<![.\\w$])${name}[ \\t]*(\\([^()]{0,200}\\)\\s*(:[^{;]{0,80})?\\{|[:=]\\s*(async\\s*)?(function|\\(|\\w+\\s*=>))` +
      `|\\.${name}\\s*=\\s*(async\\s*)?(function|\\(|\\w+\\s*=>)`,
  );
const DEFINES_ROLL = defines("(roll|bowl|addRoll)");
const DEFINES_SCORE = defines("(get|total|calculate)?[sS]core");

/** Whether the text defines, not just calls, a scorer's methods. It needs no parse, which may fail. */
export const definesScorer = (text: string): boolean =>
  DEFINES_ROLL.test(text) && DEFINES_SCORE.test(text);

export const holdsTests = (text: string): boolean =>
  /^[ \t]*[xf]?(describe|it|test|suite|context)(\.\w+)*[ \t]*[(`]/m.test(text);

export const holdsOnlyTests = (text: string): boolean => holdsTests(text) && !definesScorer(text);

export const needsPage = (text: string): boolean =>
  /\bdocument\.|(?<![\w$])(\$|jQuery)\(/.test(text);

/** Whether a file is a library copied in under a name that we don't know: it has nothing of bowling. */
export function isLibraryText(text: string): boolean {
  const isMinified = text.length > 20_000 && text.length > 500 * text.split("\n").length;
  if (isMinified || text.length > 100_000) return !/\bstrike/i.test(text) || !definesScorer(text);
  const hasBanner = /^\s*\/\*!|@license|copyright/i.test(text.slice(0, 1000));
  const isLong = text.length > 20_000;
  return (hasBanner || isLong) && !/strike|spare|bowling|\bpins|\b(rolls|frames)\b/i.test(text);
}

/** The JavaScript that a compiler made from a TypeScript file beside it, or in its lib/. */
function withoutTwins(files: readonly string[]): string[] {
  const typed = files.filter(isTypeScript).map((file) => parse(file));
  return files.filter((file) => {
    const { dir, name } = parse(file);
    const isTwin = typed.some(
      (ts) => ts.name === name && (ts.dir === dir || /^(lib|js)$/.test(basename(dir))),
    );
    return isTypeScript(file) || !isTwin;
  });
}

export const NODE_FILES: FileKind = {
  extension: SOURCE,
  roleOf,
  definesScorer,
  // A function of a whole game may have any name. A web page's scripts only show a score.
  speaksOfScoring: (text) => /score/i.test(text) && !needsPage(text),
  mayHoldScorer: () => true,
  withoutTwins,
};
