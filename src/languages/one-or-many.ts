// Whether a folder is one attempt, or a room of them.
import { join, relative, sep } from "node:path";
import { statOf, type FolderEntry } from "../attempt/entries";
import { Unloadable } from "../attempt/errors";
import {
  isAssetFolder,
  isBuiltFolder,
  isSourceFolder,
  isTestFolder,
} from "../attempt/folder-roles";
import { glanceAt, glanceOrNone } from "../attempt/read-text";
import { filesOfKind, isPassedOver, walk, walkOrNone } from "../attempt/walk";
import { listed } from "../words";
import { LANGUAGES, OTHER } from "./all";
import { kindOfSource, languageOf, workIn } from "./locate";

const MOST_NAMED = 3;

/** What is too big or can't be read counts too: its own row will say so. */
function trueIfUnloadable(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if (error instanceof Unloadable) return true;
    throw error;
  }
}

export const mayHoldScorer = (file: string): boolean =>
  trueIfUnloadable(() => kindOfSource(file)?.mayHoldScorer(glanceAt(file)) ?? false);

export const holdsSource = (folder: string): boolean =>
  trueIfUnloadable(() => {
    const found = walk(folder);
    return [...LANGUAGES, OTHER].some(({ files }) =>
      filesOfKind(found, files).sources.some(mayHoldScorer),
    );
  });

/** A folder of tests, pictures or built files is part of an attempt, and nobody's own. */
export const isPartOfAttempt = (name: string): boolean =>
  isTestFolder(name) || isAssetFolder(name) || isBuiltFolder(name);

const isKataJson = ({ name }: FolderEntry): boolean => name.toLowerCase() === "kata.json";

/** A package beside its tests or its script is one project. Two packages with a scorer each are two. */
function isOneProject(folder: string): boolean {
  const kind = languageOf(folder).files;
  if (!kind.projectFiles) return false;
  const { sources, tests } = filesOfKind(walkOrNone(folder), kind);
  const topOf = (file: string): string => relative(folder, file).split(sep)[0];
  const scorers = new Set(
    sources.filter((file) => kind.definesScorer(glanceOrNone(file))).map(topOf),
  );
  const isOwn = (top: string): boolean => kind.extension.test(top) || isTestFolder(top);
  return (
    kind.projectFiles.some((name) => statOf(join(folder, name))) ||
    [...scorers].some(isOwn) ||
    ([...sources, ...tests].map(topOf).some(isOwn) && scorers.size <= 1)
  );
}

export function isOneAttempt(folder: string, entries: readonly FolderEntry[]): boolean {
  const isOwn = (entry: FolderEntry): boolean =>
    entry.isFolder
      ? isSourceFolder(entry.name) && holdsSource(entry.path)
      : isKataJson(entry) || mayHoldScorer(entry.path);
  return entries.some(isOwn) || isOneProject(folder);
}

/** A function of a whole game may have any name, but it speaks of strikes. */
function seemsToScore(file: string): boolean {
  const text = glanceOrNone(file);
  return /strike/i.test(text) || Boolean(kindOfSource(file)?.definesScorer(text));
}

/** A room looks like one attempt if someone's folder is called `model`, or someone left a loose file. */
export function notesIfRoom(path: string, entries: readonly FolderEntry[]): string[] {
  const folders = entries.filter(
    (entry) => entry.isFolder && !isPassedOver(entry.path) && !isPartOfAttempt(entry.name),
  );
  if (folders.length < 2 || entries.some(isKataJson)) return [];
  const names = folders
    .filter((folder) => workIn(folder.path).sources.some(seemsToScore))
    .map(({ name }) => name);
  if (names.length < 2 || names.every(isSourceFolder)) return [];
  const more = names.length - MOST_NAMED;
  const shown = more > 0 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names;
  const subject = path === "." ? "This folder" : path;
  return [
    `${subject} is taken as one attempt, though ${listed(shown)} each seem to hold a scorer. If each is an attempt of its own, add --each.`,
  ];
}
