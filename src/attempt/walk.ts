// The one walk through an attempt's folder.
import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Unloadable, advise } from "./errors";
import { roleOfFile, type FileKind } from "./file-kind";
import { isBuiltFolder, isForeignFolder, isTestFolder } from "./folder-roles";
import { entriesOf, statOf } from "./entries";

export const MOST_FILES = 500;
const MOST_ENTRIES = 20_000;

interface FoundFile {
  readonly path: string;
  /** What the folders above it say of it. */
  readonly within: "source" | "test" | "built";
}

export interface Files {
  readonly sources: readonly string[];
  readonly tests: readonly string[];
}

export const tooMany = (what: string, limit: number): Unloadable =>
  new Unloadable(`It holds more than ${limit} ${what}, which is past the limit for one attempt.`, [
    advise(
      "Give the path of the scorer's own folder or file. For a folder of attempts, add --each.",
    ),
  ]);

/** Hidden folders and installed packages. A virtual environment may have any name. */
export const isPassedOver = (folder: string): boolean =>
  isForeignFolder(basename(folder)) || statOf(join(folder, "pyvenv.cfg")) !== undefined;

/**
 * Every file of an attempt, at any depth.
 * @throws Unloadable past the limit
 */
export function walk(root: string, onFolder?: (folder: string) => void): FoundFile[] {
  const found: FoundFile[] = [];
  const visited = new Set<string>();
  let entriesSeen = 0;
  const visit = (folder: string, within: FoundFile["within"]): void => {
    const real = realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    onFolder?.(folder);
    for (const { name, path, isFolder } of entriesOf(folder)) {
      if (++entriesSeen > MOST_ENTRIES) throw tooMany("files and folders", MOST_ENTRIES);
      const inner = isBuiltFolder(name) ? "built" : isTestFolder(name) ? "test" : "source";
      if (!isFolder) found.push({ path, within });
      else if (!isPassedOver(path)) visit(path, within === "source" ? inner : within);
    }
  };
  visit(root, "source");
  return found;
}

/** For files that are only ever shown or named, so that a folder that is past the limit has none. */
export function walkOrNone(root: string): FoundFile[] {
  try {
    return statOf(root)?.isDirectory() ? walk(root) : [];
  } catch (error) {
    if (error instanceof Unloadable) return [];
    throw error;
  }
}

/** One language's files. What was built counts only where there is nothing else. */
export function filesOfKind(found: readonly FoundFile[], kind: FileKind): Files {
  const sorted: Record<FoundFile["within"], string[]> = { source: [], test: [], built: [] };
  for (const { path, within } of found) {
    const role = roleOfFile(basename(path), basename(dirname(path)), kind);
    if (role === "other" || (role === "test" && within === "built")) continue;
    sorted[within === "source" ? role : within].push(path);
  }
  const { withoutTwins = (files) => [...files] } = kind;
  return {
    sources: withoutTwins(sorted.source.length > 0 ? sorted.source : sorted.built),
    tests: withoutTwins(sorted.test),
  };
}
