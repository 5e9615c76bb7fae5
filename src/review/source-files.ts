import { Unloadable } from "../runner/errors";
import { definesScorer, isSourceName } from "../runner/find/file-roles";
import { relativeTo, type Layout } from "../runner/find/layout";
import { compile } from "../runner/node/compile/compile";

/** More than any room will read, and little enough for a page of two hundred attempts. */
const MOST_LETTERS = 60_000;

export interface SourceFile {
  /** Relative to the attempt's folder, with forward slashes. */
  readonly file: string;
  readonly text: string;
  /** How many lines at its end there was no room for. */
  readonly linesLeftOut: number;
}

/** The learner's own code, as the check took it in, with the scorer first. None, if it is past the limits. */
export async function sourceFilesOf(layout: Layout): Promise<SourceFile[]> {
  const compiled = await compile(layout).catch((error: unknown) => {
    if (!(error instanceof Unloadable)) throw error;
  });
  let room = MOST_LETTERS;
  return (compiled?.sources ?? [])
    .filter(({ absolute, isPackage }) => !isPackage && isSourceName(absolute))
    .sort((a, b) => Number(definesScorer(b.text)) - Number(definesScorer(a.text)))
    .map(({ absolute, text }) => {
      const lines = text.trimEnd().split(/\r\n?|\n/);
      const kept = lines.filter((line) => (room -= line.length + 1) >= 0);
      return {
        file: relativeTo(layout.folder, absolute),
        text: kept.join("\n"),
        linesLeftOut: lines.length - kept.length,
      };
    });
}
