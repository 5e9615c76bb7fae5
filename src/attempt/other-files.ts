// The files of an attempt that is not JavaScript or TypeScript.
import { basename, dirname, join, relative, sep } from "node:path";
import { Unloadable } from "./errors";
import { isBuiltFolder, isForeignFolder, isSourceName, isTestFolder } from "./file-roles";
import { LARGEST_FILE_BYTES, MOST_FILES, entriesOf, statOf, tooMany } from "./list-files";
import type { Files } from "./list-files";
import { readText } from "./read-text";

const MOST_FOLDERS = 2000;
const PYTHON = /\.py$/i;
const OTHER_SOURCE =
  /\.(py|java|kts?|scala|groovy|clj|cs|fs|vb|rb|php|pl|lua|go|rs|swift|dart|c|cc|cpp|h|hpp|hs|ml|exs?|erl|r|jl|sh|tcl)$/i;
const TOOL_FILE = /^(\..*|(setup|conftest|noxfile|manage)\.py)$/;
const TEST_FILE = /^tests?[._-]|^test_?[A-Z]|[._-](test|spec)s?\.\w+$|[a-z](Test|Spec)s?\.\w+$/;
const TOOL_FOLDER = /^(__pycache__|site-packages|htmlcov|target|obj)$/;

export const isPython = (name: string): boolean => PYTHON.test(name);
export const isOtherSource = (name: string): boolean => OTHER_SOURCE.test(name);

export const isPythonSource = (name: string): boolean =>
  isPython(name) && !TOOL_FILE.test(name) && !TEST_FILE.test(name);

/** A virtual environment may have any name. */
export const isToolFolder = (path: string): boolean =>
  TOOL_FOLDER.test(basename(path)) || statOf(join(path, "pyvenv.cfg")) !== undefined;

/** A file's text, or nothing if it is too large to be a learner's. */
export const glanceAt = (file: string): string =>
  (statOf(file)?.size ?? Infinity) > LARGEST_FILE_BYTES ? "" : readText(file);

export const definesPythonScorer = (text: string): boolean =>
  /^[ \t]*def (?!test)\w*(roll|bowl|throw|score)/im.test(text);

/** Whether a Python file is more than a script: it has a scoring function, or at least a class. */
export function mayHoldScorer(file: string): boolean {
  const text = glanceAt(file);
  return definesPythonScorer(text) || /^class /m.test(text);
}

function filesIn(root: string, isWanted: (name: string) => boolean): Files {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const { name, path, isFolder } of entriesOf(folder)) {
      if (!isFolder && isWanted(name) && !TOOL_FILE.test(name)) files.push(path);
      if (isFolder && !isForeignFolder(name) && !isBuiltFolder(name) && !isToolFolder(path))
        folders.push(path);
    }
    if (files.length > MOST_FILES) throw tooMany("source files", MOST_FILES);
    if (folders.length > MOST_FOLDERS) throw tooMany("folders", MOST_FOLDERS);
  }
  const isTest = (file: string): boolean =>
    TEST_FILE.test(basename(file)) || relative(root, file).split(sep).some(isTestFolder);
  return { sources: files.filter((file) => !isTest(file)), tests: files.filter(isTest) };
}

/**
 * The Python files of a folder, or those beside a file.
 * @throws Unloadable past the limits
 */
export function pythonFilesOf(path: string): Files {
  if (!statOf(path)?.isFile()) return filesIn(path, isPython);
  const beside = entriesOf(dirname(path)).filter(({ name }) => isPython(name));
  return { sources: beside.map((entry) => entry.path), tests: [] };
}

/** For files that are only ever shown or named, so that a folder that is past the limits has none. */
export function filesOrNoneIn(folder: string, isWanted: (name: string) => boolean): Files {
  try {
    return filesIn(folder, isWanted);
  } catch (error) {
    if (error instanceof Unloadable) return { sources: [], tests: [] };
    throw error;
  }
}

export const sourcesOfAnyLanguageIn = (folder: string): readonly string[] =>
  filesOrNoneIn(folder, (name) => isOtherSource(name) || isSourceName(name)).sources;
