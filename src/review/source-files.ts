import { basename, dirname } from "node:path";
import { Unloadable } from "../attempt/errors";
import { definesScorer, isSourceName } from "../attempt/file-roles";
import type { Language } from "../languages/locate";
import { relativeTo, type Layout } from "../attempt/layout";
import { statOf } from "../attempt/list-files";
import {
  definesPythonScorer,
  sourcesOfAnyLanguageIn,
  glanceAt,
  pythonFilesOf,
} from "../attempt/other-files";
import { compile } from "../languages/node/compile/compile";

/** More than any room will read, and little enough for a page of two hundred attempts. */
const MOST_LETTERS = 60_000;

export interface SourceFile {
  /** Relative to the attempt's folder, with forward slashes. */
  readonly file: string;
  readonly text: string;
  /** How many lines at its end there was no room for. */
  readonly linesLeftOut: number;
}

interface Source {
  readonly absolute: string;
  readonly text: string;
}

function withinRoom(
  sources: readonly Source[],
  folder: string,
  isScorer: (source: Source) => boolean,
): SourceFile[] {
  let room = MOST_LETTERS;
  return sources
    .toSorted((a, b) => Number(isScorer(b)) - Number(isScorer(a)))
    .map(({ absolute, text }) => {
      const lines = text.trimEnd().split(/\r\n?|\n/);
      const kept = lines.filter((line) => (room -= line.length + 1) >= 0);
      return {
        file: relativeTo(folder, absolute),
        text: kept.join("\n"),
        linesLeftOut: lines.length - kept.length,
      };
    });
}

/** The learner's own code, as the check took it in, with the scorer first. None, if it is past the limits. */
export async function sourceFilesOf(layout: Layout): Promise<SourceFile[]> {
  const compiled = await compile(layout).catch((error: unknown) => {
    if (!(error instanceof Unloadable)) throw error;
  });
  // A loose file may import the attempt beside it, which has a page of its own.
  const isAnothers = (file: string): boolean =>
    !layout.entries.includes(file) && Boolean(layout.choices.looseAttempts?.includes(file));
  const own = (compiled?.sources ?? []).filter(
    ({ absolute, isPackage }) => !isPackage && isSourceName(absolute) && !isAnothers(absolute),
  );
  return withinRoom(own, layout.folder, ({ text }) => definesScorer(text));
}

/** The same for Python and other languages, going by the files' names. A driver comes last. */
export function otherSourceFilesOf(path: string, language: Language): SourceFile[] {
  const isFile = statOf(path)?.isFile();
  const files = isFile
    ? [path]
    : language === "python"
      ? pythonFilesOf(path).sources
      : sourcesOfAnyLanguageIn(path);
  const sources = files.map((absolute) => ({ absolute, text: glanceAt(absolute) }));
  return withinRoom(
    sources.filter(({ text }) => text.trim() !== ""),
    isFile ? dirname(path) : path,
    ({ absolute, text }) =>
      language === "python" ? definesPythonScorer(text) : !/^driver\./i.test(basename(absolute)),
  );
}
