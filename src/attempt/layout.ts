import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { Unloadable, advise, nearest } from "./errors";
import { fileInAnyCase } from "./any-case";
import { roleOfFile } from "./file-roles";
import { readKataJson, type Choices } from "./kata-json";
import { languageOf, onlyForJavaScript } from "../languages/locate";
import { entriesOf, listFiles, statOf, type Files } from "./list-files";
import { isOtherSource, sourcesOfAnyLanguageIn } from "./other-files";

/** An attempt's files, and what is asked of it. Paths are absolute. */
export interface Layout extends Files {
  readonly folder: string;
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

/** The words of a file's name, but for those that make it a test: "game" for gameSpec.js. */
const subjectOf = (file: string): string =>
  parse(file)
    .name.split(/[._ -]+|(?<=[a-z\d])(?=[A-Z])/)
    .filter((word) => !/^(test|spec|step)s?$/i.test(word))
    .join(" ")
    .toLowerCase();

/** The files beside a loose one that may be its helpers, and its tests. */
function neighboursOf(file: string, looseAttempts: readonly string[] = []): Files {
  const folder = dirname(file);
  const files = entriesOf(folder).filter(({ isFolder }) => !isFolder);
  const withRole = (role: string): string[] =>
    files.filter(({ name }) => roleOfFile(name, basename(folder)) === role).map(({ path }) => path);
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

function noSourceIn(folder: string): Unloadable {
  const archive = entriesOf(folder).find(({ name }) => isArchive(name))?.name;
  if (archive)
    return new Unloadable(`Its work is in an archive, ${archive}: unpack it to have it checked.`);
  const other = sourcesOfAnyLanguageIn(folder).find(isOtherSource);
  if (other)
    return new Unloadable(
      `Its work is in another language (${relativeTo(folder, other)}): check it with --command.`,
      [advise("docs/other-languages.md says how.")],
    );
  return new Unloadable("It holds no JavaScript or TypeScript source, other than tests.", [
    advise("Add a file with a class that has roll(pins) and score()."),
  ]);
}

/** The choices alone, out of a command's options. */
export function choicesIn(options: Choices): Choices {
  const { spec, entry, roll, score, shape, command, looseAttempts } = options;
  return { spec, entry, export: options.export, roll, score, shape, command, looseAttempts };
}

/** What kata.json says, with flags in place of its values. Exercism's downloads get its spec. */
export function choicesFor(absolute: string, flags: Choices): Choices {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const folder = statOf(absolute)?.isFile() ? dirname(absolute) : absolute;
  const implied: Choices = statOf(join(folder, ".exercism")) ? { spec: "exercism" } : {};
  return { ...implied, ...readKataJson(absolute), ...Object.fromEntries(given) };
}

/** An attempt's choices, if they can be read. The check is what complains of a bad kata.json. */
export function rememberedIn(folder: string): Choices {
  try {
    return choicesFor(folder, {});
  } catch {
    return {};
  }
}

/** @throws Unloadable */
export function layoutOf(absolute: string, choices: Choices): Layout {
  if (languageOf(absolute, choices) !== "javascript")
    throw new Unloadable(onlyForJavaScript("That"));
  const isFile = statOf(absolute)?.isFile() ?? false;
  const folder = isFile ? dirname(absolute) : absolute;
  // Under another spelling than its imports reach it by, a file would be loaded twice.
  const spelled = (path: string): string => fileInAnyCase(folder, path) ?? resolve(folder, path);
  const files = isFile ? neighboursOf(spelled(absolute), choices.looseAttempts) : listFiles(folder);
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
  if (!entry && files.sources.length === 0) throw noSourceIn(folder);
  return {
    ...files,
    folder,
    choices,
    isFile,
    isNamed: Boolean(entry),
    entries: entry ? [entry] : files.sources,
  };
}
