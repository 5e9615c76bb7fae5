import { basename } from "node:path";
import { Unloadable } from "../attempt/errors";
import { relativeTo, type Layout } from "../attempt/layout";
import { glanceOrNone } from "../attempt/read-text";
import { walkOrNone } from "../attempt/walk";
import type { SourceText } from "../languages/language";
import { kindOfSource, type Located } from "../languages/locate";

/** More than any room will read, and little enough for a page of two hundred attempts. */
const MOST_LETTERS = 60_000;

export interface SourceFile extends SourceText {
  /** How many lines at its end there was no room for. */
  readonly linesLeftOut: number;
}

function withinRoom(sources: readonly SourceText[]): SourceFile[] {
  let room = MOST_LETTERS;
  return sources.map(({ file, text }) => {
    const lines = text.trimEnd().split(/\r\n?|\n/);
    const kept = lines.filter((line) => (room -= line.length + 1) >= 0);
    return { file, text: kept.join("\n"), linesLeftOut: lines.length - kept.length };
  });
}

/** What --command runs may be in any language, a built-in one too. */
function filesOf({ isFile, entries, sources, folder, choices }: Layout): readonly string[] {
  if (isFile) return entries;
  if (choices.command === undefined) return sources;
  return walkOrNone(folder)
    .map(({ path }) => path)
    .filter(kindOfSource);
}

const textsOf = (paths: readonly string[], { folder }: Layout): SourceText[] =>
  paths
    .map((path) => ({ file: relativeTo(folder, path), text: glanceOrNone(path) }))
    .filter(({ text }) => text.trim() !== "");

/** A language that can't follow imports goes by the files' names. */
async function ownSourceOf({ language, layout }: Located): Promise<SourceText[]> {
  if (language.analysis) return language.analysis.ownSource(layout);
  return textsOf(filesOf(layout), layout);
}

/** The learner's own code, with the scorer first. None, if it is past the limits. */
export async function sourceFilesOf(located: Located): Promise<SourceFile[]> {
  const sources = await ownSourceOf(located).catch((error: unknown) => {
    if (error instanceof Unloadable) return [];
    throw error;
  });
  // The driver for --command speaks of scores too.
  const isScorer = ({ file, text }: SourceText): number =>
    Number(located.language.files.definesScorer(text) && !/^driver\./i.test(basename(file)));
  return withinRoom(sources.toSorted((a, b) => isScorer(b) - isScorer(a)));
}

/** A test runner that was copied in, as Jasmine often is, is longer than all the room there is. */
export const testFilesOf = (layout: Layout): SourceFile[] =>
  withinRoom(
    textsOf([...layout.tests, ...layout.features], layout).filter(
      ({ text }) => text.length <= MOST_LETTERS,
    ),
  );
