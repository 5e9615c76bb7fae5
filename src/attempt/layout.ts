import { basename, dirname, parse, relative, resolve, sep } from "node:path";
import { fileInAnyCase } from "./any-case";
import { entriesOf, statOf } from "./entries";
import { Unloadable, advise, nearest } from "./errors";
import { roleOfFile, type FileKind } from "./file-kind";
import type { Choices } from "./kata-json";
import { MOST_FILES, filesOfKind, tooMany, walk, type Files } from "./walk";

/** Where an attempt is. */
export interface AttemptPath {
  /** As the user would type it. */
  readonly path: string;
  readonly absolute: string;
  /** The number that a classroom site knows its owner by. */
  readonly id?: string;
}

/** An attempt's files, and what is asked of it. Paths are absolute. */
export interface Layout extends Files {
  readonly folder: string;
  readonly features: readonly string[];
  /** The files in which to look for the scorer. The other sources run only if these need them. */
  readonly entries: readonly string[];
  /** Whether the user named the file, so that it is taken whatever it looks like. */
  readonly isNamed: boolean;
  /** Whether the attempt is one file, among neighbours that may have nothing to do with it. */
  readonly isFile: boolean;
  readonly choices: Choices;
}

export const relativeTo = (folder: string, file: string): string =>
  relative(folder, file).split(sep).join("/");

export const isArchive = (name: string): boolean => /\.(zip|tgz|tar|gz|7z|rar)$/i.test(name);

export const isFeature = (file: string): boolean => /^[^.].*\.feature$/i.test(basename(file));

/** The words of a file's name, but for those that make it a test: "game" for gameSpec.js. */
const subjectOf = (file: string): string =>
  parse(file)
    .name.split(/[._ -]+|(?<=[a-z\d])(?=[A-Z])/)
    .filter((word) => !/^(test|spec|step)s?$/i.test(word))
    .join(" ")
    .toLowerCase();

/** The files beside a loose one that may be its helpers, and its tests. */
function neighboursOf(file: string, kind: FileKind, looseAttempts: readonly string[] = []): Files {
  const folder = dirname(file);
  const files = entriesOf(folder).filter(({ isFolder }) => !isFolder);
  const withRole = (role: string): string[] =>
    files
      .filter(({ name }) => roleOfFile(name, basename(folder), kind) === role)
      .map(({ path }) => path);
  const all = withRole("source");
  const sources = all.filter((source) => source === file || !looseAttempts.includes(source));
  const isAmongOthers = sources.length < all.length;
  // game-strikes.test.js is game.js's. But in a room, ann-marie.test.js need not be ann.js's.
  const isOwn = (subject: string): boolean =>
    subject === subjectOf(file) ||
    (subject.startsWith(`${subjectOf(file)} `) &&
      !isAmongOthers &&
      !all.map(subjectOf).includes(subject));
  return { sources, tests: withRole("test").filter((test) => isOwn(subjectOf(test))) };
}

function filesAt(path: string, kind: FileKind, choices: Choices): Files & Pick<Layout, "features"> {
  if (statOf(path)?.isFile()) {
    const features = entriesOf(dirname(path))
      .filter(({ name }) => isFeature(name) && parse(name).name === parse(path).name)
      .map((entry) => entry.path);
    return { ...neighboursOf(path, kind, choices.looseAttempts), features };
  }
  const found = walk(path);
  const files = filesOfKind(found, kind);
  if (files.sources.length + files.tests.length > MOST_FILES)
    throw tooMany("source files", MOST_FILES);
  const features = found.filter((file) => file.within !== "built" && isFeature(file.path));
  return { ...files, features: features.map((file) => file.path) };
}

/** @throws Unloadable */
export function layoutOf(absolute: string, choices: Choices, kind: FileKind): Layout {
  const isFile = statOf(absolute)?.isFile() ?? false;
  const folder = isFile ? dirname(absolute) : absolute;
  // Under another spelling than its imports reach it by, a file would be loaded twice.
  const spelled = (path: string): string => fileInAnyCase(folder, path) ?? resolve(folder, path);
  const files = filesAt(isFile ? spelled(absolute) : folder, kind, choices);
  const named = choices.entry?.replaceAll("\\", "/") || (isFile ? absolute : undefined);
  const entry = named && spelled(named);
  if (entry && !statOf(entry)?.isFile()) {
    const known = files.sources.map((file) => relativeTo(folder, file));
    const guess =
      nearest(choices.entry ?? "", known) ??
      known.find((file) => basename(file) === basename(entry));
    throw new Unloadable(
      `The entry "${choices.entry}" is not a file of this attempt.${guess ? ` Did you mean "${guess}"?` : ""}`,
      [
        advise(
          'It comes from --entry, or from "entry" in kata.json, and is relative to the attempt\'s folder.',
        ),
      ],
    );
  }
  return {
    ...files,
    folder,
    choices,
    isFile,
    isNamed: Boolean(entry),
    entries: entry ? [entry] : files.sources,
  };
}
