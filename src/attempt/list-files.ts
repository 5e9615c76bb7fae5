import { readdirSync, realpathSync, statSync, type Dirent, type Stats } from "node:fs";
import { basename, join, parse } from "node:path";
import { Unloadable, advise, whyFailed } from "./errors";
import {
  isBuiltFolder,
  isForeignFolder,
  isTestFolder,
  isTypeScript,
  roleOfFile,
} from "./file-roles";

export const MOST_FILES = 500;
export const LARGEST_FILE_MB = 1;
export const LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2 ** 20;
const MOST_ENTRIES = 20_000;

export interface Entry {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

/** Undefined for anything that can't be looked at: missing, a broken link, a loop of links. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Names in the order that people expect: attempt-2 before attempt-10. */
export function byName(a: string, b: string): number {
  const key = (name: string): string =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0;
}

/** A folder's plain files and folders, with links followed. */
export function entriesOf(folder: string): Entry[] {
  let found: Dirent[];
  try {
    found = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new Unloadable(`The folder ${basename(folder)} can't be read: ${whyFailed(error)}.`);
  }
  return found
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      const kind = entry.isSymbolicLink() ? statOf(path) : entry;
      return kind?.isFile() || kind?.isDirectory()
        ? [{ name: entry.name, path, isFolder: kind.isDirectory() }]
        : [];
    })
    .sort((a, b) => byName(a.name, b.name));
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

/**
 * The learner's own source and test files at any depth.
 * @throws Unloadable past the limits
 */
export function listFiles(root: string): Files {
  const found: Record<"source" | "test" | "built", string[]> = { source: [], test: [], built: [] };
  const visited = new Set<string>();
  let entriesSeen = 0;
  const visit = (folder: string, within: keyof typeof found): void => {
    const real = realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const { name, path, isFolder } of entriesOf(folder)) {
      if (++entriesSeen > MOST_ENTRIES) throw tooMany("files and folders", MOST_ENTRIES);
      if (isFolder) {
        const inner = isBuiltFolder(name) ? "built" : isTestFolder(name) ? "test" : "source";
        if (!isForeignFolder(name)) visit(path, within === "source" ? inner : within);
        continue;
      }
      const role = roleOfFile(name, basename(folder));
      if (role === "other" || (role === "test" && within === "built")) continue;
      found[within === "source" ? role : within].push(path);
      if (found.source.length + found.test.length > MOST_FILES)
        throw tooMany("source files", MOST_FILES);
    }
  };
  visit(root, "source");
  const sources = found.source.length > 0 ? found.source : found.built;
  return { sources: withoutTwins(sources), tests: withoutTwins(found.test) };
}
