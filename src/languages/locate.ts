// Which language an attempt is in, and which of its files are that language's.
import { basename, dirname } from "node:path";
import { entriesOf, statOf } from "../attempt/entries";
import { Unloadable, advise } from "../attempt/errors";
import { roleOfFile } from "../attempt/file-kind";
import type { Choices } from "../attempt/kata-json";
import { isArchive, layoutOf, type Layout } from "../attempt/layout";
import { glanceAt } from "../attempt/read-text";
import { filesOfKind, walkOrNone } from "../attempt/walk";
import { listed } from "../words";
import { LANGUAGES, OTHER } from "./all";
import type { Language } from "./language";

/** "JavaScript, TypeScript or Python". */
export const LANGUAGE_NAMES = listed(
  LANGUAGES.flatMap(({ name }) => name.split(" and ")),
  "or",
);

/** The built-in language of a file, by its name. */
export const languageOfFile = (file: string): Language | undefined =>
  LANGUAGES.find(({ files }) => files.extension.test(file));

/** Whether a file is source code, in any language at all. */
export const isCode = (file: string): boolean =>
  [...LANGUAGES, OTHER].some(({ files }) => files.extension.test(file));

/** Whether a file is the learner's own source in a built-in language, and no test or config. */
export const isOwnSource = (file: string): boolean =>
  LANGUAGES.some(
    ({ files }) => roleOfFile(basename(file), basename(dirname(file)), files) === "source",
  );

/** A folder with several languages is in the scorer's: a web app's scripts don't count. */
function languageIn(folder: string): Language | undefined {
  const found = walkOrNone(folder);
  const present = [...LANGUAGES, OTHER]
    .map((language) => ({ language, sources: filesOfKind(found, language.files).sources }))
    .filter(({ sources }) => sources.length > 0);
  const scoring = ({ language: { files }, sources }: (typeof present)[number]): boolean =>
    sources
      .map(glanceAt)
      .some((text) => files.definesScorer(text) || files.speaksOfScoring?.(text));
  return ((present.length > 1 && present.find(scoring)) || present[0])?.language;
}

/** It never throws: what can't be told is in the first language, and loading it will say why. */
export function languageOf(absolute: string, { command, entry }: Choices = {}): Language {
  if (command !== undefined) return OTHER;
  const file = entry ?? (statOf(absolute)?.isFile() ? absolute : undefined);
  return (file ? languageOfFile(file) : languageIn(absolute)) ?? LANGUAGES[0];
}

function noSourceIn(folder: string): Unloadable {
  const archive = entriesOf(folder).find(({ name }) => isArchive(name))?.name;
  if (archive)
    return new Unloadable(`Its work is in an archive, ${archive}: unpack it to have it checked.`);
  return new Unloadable(`It holds no ${LANGUAGE_NAMES} source, other than tests.`, [
    advise("Add a file with a class that has roll(pins) and score()."),
  ]);
}

export interface Located {
  readonly language: Language;
  readonly layout: Layout;
}

/** @throws Unloadable */
export function locate(absolute: string, choices: Choices): Located {
  const language = languageOf(absolute, choices);
  const layout = layoutOf(absolute, choices, language.files);
  if (layout.entries.length === 0 && language !== OTHER) throw noSourceIn(layout.folder);
  return { language, layout };
}

/** By the id that `new --language` and the journal have. One from a later release is none of ours. */
export const languageWithId = (id: string | undefined): Language =>
  LANGUAGES.find((language) => language.id === id) ?? OTHER;
