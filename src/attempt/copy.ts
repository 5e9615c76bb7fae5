// Code that can write to disk runs in a throwaway copy of its attempt, so that checking changes nothing.
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { entriesOf, statOf } from "./entries";
import { Unloadable, advise, whyFailed } from "./errors";
import { relativeTo, type Layout } from "./layout";
import { LARGEST_FILE_BYTES, glanceAt } from "./read-text";
import { removeFolder, temporaryFolder } from "./temporary";
import { walk } from "./walk";

const LARGEST_COPY_MB = 50;
const LARGEST_COPY_BYTES = LARGEST_COPY_MB * 2 ** 20;

export interface Copy {
  /** Stands for the attempt's folder. */
  readonly folder: string;
  /** For the code's own temporary files, and what is compiled from it. It goes with the copy. */
  readonly scratch: string;
  /** The variables that send a program's temporary files there. */
  readonly env: Readonly<Record<string, string>>;
  remove(): void;
}

const sizeOf = (file: string): number => statOf(file)?.size ?? 0;

/** A lone file may lie among much that is not its own, so it gets only the small files beside it, while they fit. */
function besideLoneFile({ folder, choices, entries, sources, tests }: Layout): string[] {
  let room = LARGEST_COPY_BYTES / 2;
  const others = entriesOf(folder)
    .filter(({ path, isFolder }) => !isFolder && sizeOf(path) < LARGEST_FILE_BYTES)
    .map(({ path }) => path)
    .filter((path) => !choices.looseAttempts?.includes(path) && (room -= sizeOf(path)) > 0);
  return [...entries, ...sources, ...tests, ...others];
}

/** The folders beside a lone file that it names, as in `require "bowling/frame"`. */
export function foldersNamedBy({ isFile, folder, entries }: Layout, ...always: string[]): string[] {
  if (!isFile) return [];
  const text = entries.map(glanceAt).join("\n");
  const words = new Set([...always, ...(text.match(/[\w-]+/g) ?? [])]);
  return entriesOf(folder)
    .filter(({ name, isFolder }) => isFolder && words.has(name))
    .map(({ path }) => path);
}

function mustFit(files: readonly string[], folder: string): void {
  if (files.reduce((bytes, file) => bytes + sizeOf(file), 0) <= LARGEST_COPY_BYTES) return;
  const [largest] = files.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  throw new Unloadable(
    `It has to be copied, and its files come to more than the limit of ${LARGEST_COPY_MB} MB. The largest is ${relativeTo(folder, largest)}.`,
    [advise("Give the path of the scorer's own folder or file.")],
  );
}

/** @throws Unloadable past the limit */
export function filesToCopy(layout: Layout): string[] {
  const { isFile, folder, entries, sources, tests, features } = layout;
  const files = isFile
    ? [...entries, ...sources, ...tests, ...features]
    : walk(folder).map(({ path }) => path);
  mustFit(files, folder);
  return [...new Set(files)];
}

/**
 * @param around files that the code imports from beyond the attempt itself
 * @param top the folder, at or above the attempt's, that holds them all
 * @throws Unloadable past the limit, or if a file can't be copied
 */
export function copyOf(layout: Layout, around: readonly string[] = [], top = layout.folder): Copy {
  const folders = [layout.folder];
  const own = layout.isFile
    ? besideLoneFile(layout)
    : walk(layout.folder, (folder) => folders.push(folder)).map(({ path }) => path);
  const files = [...new Set([...own, ...layout.entries, ...around])];
  mustFit(files, layout.folder);
  const scratch = temporaryFolder();
  // Code may import by the name of its own folder.
  const inCopy = (path: string): string => join(scratch, basename(top), relative(top, path));
  for (const folder of folders) mkdirSync(inCopy(folder), { recursive: true });
  for (const file of files.filter((path) => inCopy(path).startsWith(scratch))) {
    try {
      mkdirSync(dirname(inCopy(file)), { recursive: true });
      copyFileSync(file, inCopy(file));
    } catch (error) {
      removeFolder(scratch);
      throw new Unloadable(
        `${relativeTo(layout.folder, file)} can't be copied: ${whyFailed(error)}.`,
      );
    }
  }
  return {
    folder: inCopy(layout.folder),
    scratch,
    env: { TMPDIR: scratch, TEMP: scratch, TMP: scratch },
    remove: () => removeFolder(scratch),
  };
}
