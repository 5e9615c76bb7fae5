import { readdirSync, statSync, type Dirent, type Stats } from "node:fs";
import { basename, join } from "node:path";
import { Unloadable, whyFailed } from "./errors";

export interface FolderEntry {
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
export function entriesOf(folder: string): FolderEntry[] {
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
