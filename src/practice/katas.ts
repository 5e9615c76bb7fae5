import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { byName, statOf } from "../attempt/entries";
import { hasJournal, readJournal, type Journal } from "./journal/journal";

export const KATAS = "katas";

/** An attempt that `new` made. */
export interface Practised {
  readonly folder: string;
  readonly journal: Journal;
}

/** The folders in a folder, in order of name. None if it can't be read. */
export function foldersIn(parent: string): string[] {
  try {
    return readdirSync(parent)
      .filter((name) => !name.startsWith("."))
      .sort(byName)
      .map((name) => join(parent, name))
      .filter((folder) => statOf(folder)?.isDirectory());
  } catch {
    return [];
  }
}

/** Where `new` puts attempts: `katas` under the user's feet, unless they stand in it already. */
export function katasFolder(cwd: string): string {
  const isAttempt = (folder: string): boolean =>
    hasJournal(folder) || /^attempt-\d+$/.test(basename(folder));
  if (basename(dirname(cwd)) === KATAS && isAttempt(cwd)) return dirname(cwd);
  return basename(cwd) === KATAS && foldersIn(cwd).some(isAttempt) ? cwd : join(cwd, KATAS);
}

/**
 * The folder that stands for an attempt's author. `new` puts one person's attempts into one `katas`.
 * Any other folder may hold a whole room's, so an attempt there stands alone.
 */
export const homeOf = (attempt: string): string =>
  basename(dirname(attempt)) === KATAS ? dirname(attempt) : attempt;

/** The folders that are known to be by an attempt's author, itself among them. */
export const foldersByAuthorOf = (attempt: string): string[] =>
  homeOf(attempt) === attempt ? [attempt] : foldersIn(homeOf(attempt));

/** In milliseconds. A journal that can't tell goes by its folder's age. */
function startOf({ folder, journal }: Practised): number {
  const [first] = journal.entries;
  return first ? Date.parse(first.at) : (statOf(folder)?.birthtimeMs ?? 0);
}

/** Those of the folders that have a journal, oldest first. */
export const practisedAmong = (folders: readonly string[]): Practised[] =>
  folders
    .flatMap((folder) => {
      const journal = readJournal(folder);
      return journal ? [{ folder, journal }] : [];
    })
    .sort((a, b) => startOf(a) - startOf(b));
