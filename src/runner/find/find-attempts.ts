import { basename, dirname, join, resolve } from "node:path";
import { Unloadable, UsageError, nearest } from "../errors";
import {
  definesScorer,
  isAssetFolder,
  isBuiltFolder,
  isForeignFolder,
  isSourceFolder,
  isSourceName,
  isTestFolder,
  roleOfFile,
} from "./file-roles";
import { LARGEST_FILE_BYTES, entriesOf, listFiles, statOf, type Entry } from "./list-files";
import { readText } from "./read-text";

/** Where an attempt is. */
export interface AttemptPath {
  /** As the user would type it. */
  readonly path: string;
  readonly absolute: string;
}

export interface Found {
  readonly attempts: AttemptPath[];
  /** What was left out, so that nothing is skipped silently. */
  readonly notes: string[];
}

const isOwnSource = ({ name, path, isFolder }: Entry): boolean =>
  !isFolder && roleOfFile(name, basename(dirname(path))) === "source";

function isTestFile(file: string, size: number): boolean {
  return (
    roleOfFile(basename(file), "") === "test" &&
    size < LARGEST_FILE_BYTES &&
    !definesScorer(readText(file))
  );
}

/** A folder that is too big or can't be read counts too: its own row will say so. */
function holdsSource(folder: string): boolean {
  try {
    return listFiles(folder).sources.length > 0;
  } catch (error) {
    if (error instanceof Unloadable) return true;
    throw error;
  }
}

function isOneAttempt(entries: readonly Entry[]): boolean {
  return entries.some(
    (entry) =>
      entry.name === "kata.json" ||
      isOwnSource(entry) ||
      (entry.isFolder && isSourceFolder(entry.name) && holdsSource(entry.path)),
  );
}

/** The nearest path that exists, mending one name at a time. */
export function nearestPath(path: string, cwd: string): string | undefined {
  if (statOf(resolve(cwd, path))) return path;
  if (dirname(path) === path) return undefined;
  const parent = nearestPath(dirname(path), cwd);
  if (parent === undefined || !statOf(resolve(cwd, parent))?.isDirectory()) return undefined;
  const name = nearest(
    basename(path),
    entriesOf(resolve(cwd, parent)).map((entry) => entry.name),
  );
  return name && join(parent, name);
}

function attemptsAt(typed: string, cwd: string, each: boolean): Found {
  const path = typed.replace(/(?<=[^:\\/])[\\/]+$/, "");
  const absolute = resolve(cwd, path);
  const stats = statOf(absolute);
  if (!stats) {
    const guess = nearestPath(path, cwd);
    throw new UsageError(
      `There is no file or folder at ${path}.${guess ? ` Did you mean ${guess}?` : ""}`,
    );
  }
  const itself = { attempts: [{ path, absolute }], notes: [] };
  if (!stats.isDirectory()) {
    if (stats.isFile() && isTestFile(absolute, stats.size))
      throw new UsageError(
        `${path} holds tests. Give the attempt's folder, or the scorer's own file.`,
      );
    if (stats.isFile() && isSourceName(path)) return itself;
    throw new UsageError(
      `${path} is not a JavaScript or TypeScript file. Give the scorer's file or folder.`,
    );
  }
  const entries = entriesOf(absolute);
  if (!each && isOneAttempt(entries)) return itself;

  const isPart = (name: string): boolean =>
    isTestFolder(name) || isAssetFolder(name) || isBuiltFolder(name);
  const inside = entries.filter((entry) =>
    entry.isFolder ? !isForeignFolder(entry.name) : isOwnSource(entry),
  );
  const named = inside.filter(({ name, isFolder }) => each || !isFolder || !isPart(name));
  const withSource = named.filter((entry) => !entry.isFolder || holdsSource(entry.path));
  if (withSource.length === 0) {
    if (!each && holdsSource(absolute)) return itself;
    throw new UsageError(
      `There is no attempt in ${path}: it holds no JavaScript or TypeScript source, other than tests. Give the folder or file of a scorer.`,
    );
  }
  // Among several attempts, a folder with no source is a submission gone wrong, and gets its row.
  const taken = each || withSource.length > 1 ? named : withSource;
  const archives = entries.filter(({ name }) => /\.(zip|tgz|tar|gz|7z|rar)$/i.test(name));
  return {
    attempts: taken.map((entry) => ({ path: join(path, entry.name), absolute: entry.path })),
    notes: [
      ...inside
        .filter((entry) => !taken.includes(entry))
        .map(({ name }) => `Passed over ${join(path, name)}: it is not an attempt.`),
      ...archives.map(
        ({ name }) => `Passed over ${join(path, name)}: unpack it to have it checked.`,
      ),
    ],
  };
}

/**
 * The attempts that these paths stand for, each once.
 * @throws UsageError if a path is missing or holds none
 */
export function findAttempts(paths: readonly string[], cwd: string, each: boolean = false): Found {
  try {
    const found = paths.map((path) => attemptsAt(path, cwd, each));
    const unique = new Map(
      found.flatMap(({ attempts }) => attempts).map((attempt) => [attempt.absolute, attempt]),
    );
    return { attempts: [...unique.values()], notes: found.flatMap(({ notes }) => notes) };
  } catch (error) {
    throw error instanceof Unloadable ? new UsageError(error.message) : error;
  }
}

/**
 * The one attempt at a path.
 * @throws UsageError if there are none, or several
 */
export function findAttempt(path: string, cwd: string): AttemptPath {
  const { attempts } = findAttempts([path], cwd);
  if (attempts.length === 1) return attempts[0];
  throw new UsageError(
    `${path} holds ${attempts.length} attempts. Give one of them, such as ${attempts[0].path}.`,
  );
}
