import { definesScorer, needsPage } from "../attempt/file-roles";
import type { Choices } from "../attempt/kata-json";
import { listFiles, statOf } from "../attempt/list-files";
import { definesPythonScorer, glanceAt, isPython, pythonFilesOf } from "../attempt/other-files";

/** "javascript" takes in TypeScript. "other" is whatever --command starts. */
export type Language = "javascript" | "python" | "other";

/** "Grading tests is for JavaScript and TypeScript only." */
export const onlyForJavaScript = (what: string): string =>
  `${what} is for JavaScript and TypeScript only.`;

const mayScore = (script: string): boolean =>
  definesScorer(script) || (/score/i.test(script) && !needsPage(script));

/** A folder with both is Python only if the scorer is: a web app's scripts don't count. */
function holdsPythonAttempt(folder: string): boolean {
  const python = pythonFilesOf(folder).sources;
  if (python.length === 0) return false;
  const scripts = listFiles(folder).sources;
  if (scripts.length === 0) return true;
  return python.map(glanceAt).some(definesPythonScorer) && !scripts.map(glanceAt).some(mayScore);
}

/** The language of the attempt at a path. It never throws: what can't be told is JavaScript. */
export function languageOf(absolute: string, { command, entry }: Choices = {}): Language {
  if (command !== undefined) return "other";
  const file = entry ?? (statOf(absolute)?.isFile() ? absolute : undefined);
  try {
    return (file ? isPython(file) : holdsPythonAttempt(absolute)) ? "python" : "javascript";
  } catch {
    // The folder is too large or can't be read, and loading it will say so.
    return "javascript";
  }
}

/** Whether a folder is one Python project, and not a folder of attempts with a script on top. */
export function isPythonProject(folder: string): boolean {
  if (languageOf(folder) !== "python") return false;
  const { sources, tests } = pythonFilesOf(folder);
  const topOf = (file: string): string => file.slice(folder.length + 1).split(/[\\/]/)[0];
  const scorers = new Set(sources.filter((it) => definesPythonScorer(glanceAt(it))).map(topOf));
  const isMarked = ["pyproject.toml", "setup.py"].some((name) => statOf(`${folder}/${name}`));
  const hasOwnFiles =
    sources.map(topOf).some(isPython) ||
    tests.map(topOf).some((top) => isPython(top) || /^tests?$/.test(top));
  return isMarked || [...scorers].some(isPython) || (hasOwnFiles && scorers.size <= 1);
}
