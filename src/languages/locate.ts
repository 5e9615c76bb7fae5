// Which language an attempt is in, and which of its files are that language's.
import { basename, dirname } from "node:path";
import { entriesOf, statOf } from "../attempt/entries";
import { Unloadable, advise } from "../attempt/errors";
import { roleOfFile, type FileKind } from "../attempt/file-kind";
import type { Choices } from "../attempt/kata-json";
import { isArchive, isFeature, layoutOf, type Layout } from "../attempt/layout";
import { glanceOrNone } from "../attempt/read-text";
import { filesOfKind, walkOrNone, type Files } from "../attempt/walk";
import { listed } from "../words";
import { LANGUAGES, OTHER } from "./all";
import type { Language, LanguageStarter } from "./language";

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

/** The kind of a file that is the learner's own source, in any language, and no test or config. */
export const kindOfSource = (file: string): FileKind | undefined =>
  [...LANGUAGES, OTHER]
    .map(({ files }) => files)
    .find((kind) => roleOfFile(basename(file), basename(dirname(file)), kind) === "source");

/** A loose file in a language that is not built in counts only if it has a scorer: run.sh is nobody's attempt. */
export function isOwnSource(file: string): boolean {
  const kind = kindOfSource(file);
  return kind === OTHER.files ? kind.definesScorer(glanceOrNone(file)) : kind !== undefined;
}

/** A folder's source in every language, and its tests and then its features. */
export function workIn(folder: string): Files {
  const found = walkOrNone(folder);
  const byLanguage = [...LANGUAGES, OTHER].map(({ files }) => filesOfKind(found, files));
  const features = found.filter(({ path, within }) => within !== "built" && isFeature(path));
  return {
    sources: byLanguage.flatMap(({ sources }) => sources),
    tests: [...byLanguage.flatMap(({ tests }) => tests), ...features.map(({ path }) => path)],
  };
}

/** A folder with several languages is in the scorer's: a web app's scripts don't count. */
function languageIn(folder: string): Language | undefined {
  const found = walkOrNone(folder);
  const sourcesIn = ({ files }: Language): readonly string[] => filesOfKind(found, files).sources;
  const present = [...LANGUAGES, OTHER].filter((language) => sourcesIn(language).length > 0);
  if (present.length < 2) return present[0];
  const having = (test: (kind: FileKind, text: string) => unknown): Language | undefined =>
    present.find((language) =>
      sourcesIn(language).some((file) => test(language.files, glanceOrNone(file))),
    );
  return (
    having((kind, text) => kind.definesScorer(text)) ??
    having((kind, text) => kind.speaksOfScoring?.(text)) ??
    having((_, text) => /bowl|strike|spare/i.test(text)) ??
    present[0]
  );
}

/** It never throws: what can't be told is in the first language, and loading it will say why. */
export function languageOf(absolute: string, { command, entry }: Choices = {}): Language {
  if (command !== undefined) return OTHER;
  const file = entry ?? (statOf(absolute)?.isFile() ? absolute : undefined);
  if (file && OTHER.files.extension.test(file)) return OTHER;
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

export const STARTERS: readonly LanguageStarter[] = LANGUAGES.flatMap(
  ({ starter }) => starter ?? [],
);

/** By the id that `new --language` and the journal have. A journal may name one that we lack. */
export const starterWithId = (id: string | undefined): LanguageStarter | undefined =>
  STARTERS.find((starter) => starter.id === id);

/** By the same id. Undefined stands for TypeScript. */
export const runsTestsIn = (id: string | undefined): boolean =>
  id === undefined || LANGUAGES.some(({ starter, tests }) => starter?.id === id && tests);
