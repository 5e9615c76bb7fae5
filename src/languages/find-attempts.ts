import type { Stats } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gather, submissionsAmong, type Submission } from "../attempt/classroom";
import { entriesOf, statOf, type FolderEntry } from "../attempt/entries";
import { Unloadable, UsageError, nearest } from "../attempt/errors";
import { roleOfFile } from "../attempt/file-kind";
import { isArchive, type AttemptPath } from "../attempt/layout";
import { glanceAt, glanceOrNone } from "../attempt/read-text";
import { isPassedOver } from "../attempt/walk";
import { OTHER } from "./all";
import { LANGUAGE_NAMES, isOwnSource, kindOfSource, languageOf, languageOfFile } from "./locate";
import { looseAmong, notesOnImports } from "./loose";
import {
  holdsSource,
  isOneAttempt,
  isPartOfAttempt,
  mayHoldScorer,
  notesIfRoom,
} from "./one-or-many";

interface Gathered {
  readonly attempts: AttemptPath[];
  /** What was left out, so that nothing is skipped silently. */
  readonly notes: string[];
}

interface FoundAttempts extends Gathered {
  /** For `Choices`, which keeps them from borrowing from one another. */
  readonly looseAttempts: string[];
  /** For `Choices` too: in a mixed room, the attempts that need no --command. */
  readonly withoutCommand: string[];
}

const OTHER_LANGUAGES = "For another language, add --command: see docs/other-languages.md.";

const mayBeWork = ({ name, path, isFolder }: FolderEntry): boolean =>
  isFolder || isOwnSource(path) || isArchive(name);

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

function personAt(path: string, submission: Submission): Gathered {
  const { folder, notes } = gather(submission);
  return { attempts: [{ path, absolute: folder, id: submission.id }], notes };
}

/** A person in a classroom download has no path of their own, and goes by DOWNLOAD/NAME. */
function personNamed(path: string, cwd: string): Gathered {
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
  const kind = stats.isFile() ? languageOfFile(path)?.files : undefined;
  if (!kind)
    throw new UsageError(
      `${path} is not a ${LANGUAGE_NAMES} file. Give the scorer's file or folder. ${OTHER_LANGUAGES}`,
    );
  if (
    roleOfFile(basename(absolute), "", kind) === "test" &&
    !kind.definesScorer(glanceAt(absolute))
  )
    throw new UsageError(
      `${path} holds tests. Give the attempt's folder, or the scorer's own file.`,
    );
}

/** Beside the folders that --command is run in, a loose file may be its driver. */
const isBuiltInScorer = (file: string): boolean =>
  !/^driver\./i.test(basename(file)) &&
  Boolean(languageOfFile(file)?.files.definesScorer(glanceOrNone(file)));

function attemptsInFolder(folder: AttemptPath, each: boolean, isProgram: boolean): Gathered {
  const { path, absolute } = folder;
  const all = entriesOf(absolute);
  const submissions = submissionsAmong(all);
  const withWork = submissions.filter(({ uploads }) => uploads.some(mayBeWork));
  // One name of the right form may be chance. Two people's are a download.
  const isDownload = withWork.length > (each ? 0 : 1);
  if (!each && !isDownload && isOneAttempt(absolute, all))
    return { attempts: [folder], notes: notesIfRoom(path, all) };

  const people = isDownload ? submissions : [];
  const handedIn = new Set(people.flatMap(({ uploads }) => uploads.map(({ name }) => name)));
  const entries = all.filter(({ name }) => !handedIn.has(name));
  const inside = entries.filter((entry) =>
    entry.isFolder ? !isPassedOver(entry.path) : isOwnSource(entry.path),
  );
  const named = inside.filter((entry) => {
    if (entry.isFolder) return each || !isPartOfAttempt(entry.name);
    return isProgram ? isBuiltInScorer(entry.path) : each || mayHoldScorer(entry.path);
  });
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
      `There is no attempt in ${path}: it holds no ${LANGUAGE_NAMES} source that could be a scorer. ${next}`,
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

function attemptsAt(typed: string, cwd: string, each: boolean, isProgram: boolean): Gathered {
  const path = typed.replace(/(?<=[^:\\/])[\\/]+$/, "");
  const absolute = resolve(cwd, path);
  const stats = statOf(absolute);
  if (!stats) return personNamed(path, cwd);
  if (stats.isDirectory() && (each || !isProgram))
    return attemptsInFolder({ path, absolute }, each, isProgram);
  if (!isProgram) mustHoldScorer({ path, absolute }, stats);
  return { attempts: [{ path, absolute }], notes: [] };
}

/** An attempt that has the command's own driver in it is the command's, whatever that is written in. */
function isBuiltIn(absolute: string, command: string): boolean {
  const hasDriver = command
    .split(/\s+/)
    .some((word) => !word.startsWith("..") && kindOfSource(word) && statOf(join(absolute, word)));
  const hasSource = statOf(absolute)?.isFile() || holdsSource(absolute);
  return !hasDriver && hasSource && languageOf(absolute) !== OTHER;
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
): FoundAttempts {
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
    const builtIn = command === undefined ? [] : places.filter((it) => isBuiltIn(it, command));
    // Where all are in a built-in language, the command can only be meant for those.
    const withoutCommand = builtIn.length < places.length ? builtIn : [];
    return { attempts, notes, looseAttempts, withoutCommand };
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
