import type { Stats } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Unloadable, UsageError, nearest } from "../attempt/errors";
import { gather, submissionsAmong, type Submission } from "../attempt/classroom";
import {
  definesScorer,
  isAssetFolder,
  isBuiltFolder,
  isForeignFolder,
  isSourceFolder,
  isSourceName,
  isTestFolder,
  roleOfFile,
} from "../attempt/file-roles";
import { isPythonProject } from "./locate";
import { isArchive } from "../attempt/layout";
import { LARGEST_FILE_BYTES, entriesOf, listFiles, statOf, type Entry } from "../attempt/list-files";
import { isOwnSource, isScript, looseAmong, notesOnImports } from "./loose";
import { isPython, isToolFolder, mayHoldScorer, pythonFilesOf } from "../attempt/other-files";
import { readText } from "../attempt/read-text";

/** Where an attempt is. */
export interface AttemptPath {
  /** As the user would type it. */
  readonly path: string;
  readonly absolute: string;
  /** The number that a classroom site knows its owner by. */
  readonly id?: string;
}

interface Located {
  readonly attempts: AttemptPath[];
  /** What was left out, so that nothing is skipped silently. */
  readonly notes: string[];
}

export interface Found extends Located {
  /** For `Choices`, which keeps them from borrowing from one another. */
  readonly looseAttempts: string[];
}

const OTHER_LANGUAGES = "For another language, add --command: see docs/other-languages.md.";

const mayBeWork = (entry: Entry): boolean =>
  entry.isFolder || isOwnSource(entry) || isArchive(entry.name);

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
    return (
      listFiles(folder).sources.length > 0 || pythonFilesOf(folder).sources.some(mayHoldScorer)
    );
  } catch (error) {
    if (error instanceof Unloadable) return true;
    throw error;
  }
}

function isOneAttempt(folder: string, entries: readonly Entry[]): boolean {
  const hasOwnSource = entries.some(
    (entry) =>
      entry.name.toLowerCase() === "kata.json" ||
      isScript(entry) ||
      (entry.isFolder && isSourceFolder(entry.name) && holdsSource(entry.path)),
  );
  return hasOwnSource || isPythonProject(folder);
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

function personAt(path: string, submission: Submission): Located {
  const { folder, notes } = gather(submission);
  return { attempts: [{ path, absolute: folder, id: submission.id }], notes };
}

/** A person in a classroom download has no path of their own, and goes by DOWNLOAD/NAME. */
function personNamed(path: string, cwd: string): Located {
  const download = dirname(resolve(cwd, path));
  const submission = submissionsAmong(
    statOf(download)?.isDirectory() ? entriesOf(download) : [],
  ).find(({ person }) => person.normalize() === basename(path).normalize());
  if (submission) return personAt(path, submission);
  const guess = nearestPath(path, cwd);
  throw new UsageError(
    `There is no file or folder at ${path}.${guess ? ` Did you mean ${guess}?` : ""}`,
  );
}

function mustHoldScorer({ path, absolute }: AttemptPath, stats: Stats): void {
  if (stats.isFile() && isTestFile(absolute, stats.size))
    throw new UsageError(
      `${path} holds tests. Give the attempt's folder, or the scorer's own file.`,
    );
  if (!stats.isFile() || !(isSourceName(path) || isPython(path)))
    throw new UsageError(
      `${path} is not a JavaScript or TypeScript file, nor a Python one. Give the scorer's file or folder. ${OTHER_LANGUAGES}`,
    );
}

function attemptsInFolder(folder: AttemptPath, each: boolean, isProgram: boolean): Located {
  const { path, absolute } = folder;
  const all = entriesOf(absolute);
  const submissions = submissionsAmong(all);
  const withWork = submissions.filter(({ uploads }) => uploads.some(mayBeWork));
  // One name of the right form may be chance. Two people's are a download.
  const isDownload = withWork.length > (each ? 0 : 1);
  if (!each && !isDownload && isOneAttempt(absolute, all)) return { attempts: [folder], notes: [] };

  const people = isDownload ? submissions : [];
  const handedIn = new Set(people.flatMap(({ uploads }) => uploads.map(({ name }) => name)));
  const entries = all.filter(({ name }) => !handedIn.has(name));
  const isPart = (name: string): boolean =>
    isTestFolder(name) || isAssetFolder(name) || isBuiltFolder(name);
  const inside = entries.filter((entry) =>
    entry.isFolder ? !isForeignFolder(entry.name) && !isToolFolder(entry.path) : isOwnSource(entry),
  );
  const named = inside.filter(({ name, path, isFolder }) =>
    isFolder ? each || !isPart(name) : !isProgram && (each || mayHoldScorer(path)),
  );
  const withSource = named.filter(
    (entry) => isProgram || !entry.isFolder || holdsSource(entry.path),
  );
  const archives = entries
    .filter(({ name }) => isArchive(name))
    .map(({ name }) => join(path, name));
  if (withSource.length === 0 && !isDownload) {
    if (!each && holdsSource(absolute)) return { attempts: [folder], notes: [] };
    const next = archives[0]
      ? `Unpack ${archives[0]} first.`
      : `Give the folder or file of a scorer. ${OTHER_LANGUAGES}`;
    throw new UsageError(
      `There is no attempt in ${path}: it holds no JavaScript or TypeScript source, other than tests, and no Python scorer. ${next}`,
    );
  }
  // Among several attempts, a folder with no source is a submission gone wrong, and gets its row.
  const taken = each || isDownload || withSource.length > 1 ? named : withSource;
  const gathered = people.map((submission) => personAt(join(path, submission.person), submission));
  return {
    attempts: [
      ...gathered.flatMap(({ attempts }) => attempts),
      ...taken.map((entry) => ({ path: join(path, entry.name), absolute: entry.path })),
    ],
    notes: [
      ...gathered.flatMap(({ notes }) => notes),
      ...inside
        .filter((entry) => !taken.includes(entry))
        .map(({ name }) => `Passed over ${join(path, name)}: it is not an attempt.`),
      ...archives.map((archive) => `Passed over ${archive}: unpack it to have it checked.`),
    ],
  };
}

function attemptsAt(typed: string, cwd: string, each: boolean, isProgram: boolean): Located {
  const path = typed.replace(/(?<=[^:\\/])[\\/]+$/, "");
  const absolute = resolve(cwd, path);
  const stats = statOf(absolute);
  if (!stats) return personNamed(path, cwd);
  if (stats.isDirectory() && (each || !isProgram))
    return attemptsInFolder({ path, absolute }, each, isProgram);
  if (!isProgram) mustHoldScorer({ path, absolute }, stats);
  return { attempts: [{ path, absolute }], notes: [] };
}

/**
 * The attempts that these paths stand for, each once.
 * @param command with --command, any path is one attempt, whatever it holds
 * @throws UsageError if a path is missing or holds none
 */
export function findAttempts(
  paths: readonly string[],
  cwd: string,
  each: boolean = false,
  command?: string,
): Found {
  try {
    const found = paths.map((path) => attemptsAt(path, cwd, each, command !== undefined));
    const unique = new Map(
      found
        .flatMap(({ attempts }) => attempts)
        .map((attempt) => [resolve(cwd, attempt.path), attempt]),
    );
    const attempts = [...unique.values()];
    const places = attempts.map(({ absolute }) => absolute);
    const looseAttempts = looseAmong(places, each);
    const notes = [
      ...found.flatMap(({ notes }) => notes),
      ...notesOnImports(places, looseAttempts),
    ];
    return { attempts, notes, looseAttempts };
  } catch (error) {
    throw error instanceof Unloadable ? new UsageError(error.message) : error;
  }
}

/**
 * The one attempt at a path.
 * @throws UsageError if there are none, or several
 */
export function findAttempt(path: string, cwd: string, command?: string): AttemptPath {
  const { attempts } = findAttempts([path], cwd, false, command);
  if (attempts.length === 1) return attempts[0];
  throw new UsageError(
    `${path} holds ${attempts.length} attempts. Give one of them, such as ${attempts[0].path}.`,
  );
}
