import { basename, dirname, relative, resolve, sep } from "node:path";
import { Unloadable, advise, nearest } from "../errors";
import { roleOfFile } from "./file-roles";
import { readKataJson, type Choices } from "./kata-json";
import { entriesOf, listFiles, statOf, type Files } from "./list-files";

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

function neighboursOf(file: string): Files {
  const folder = dirname(file);
  const files = entriesOf(folder).filter(({ isFolder }) => !isFolder);
  const withRole = (role: string): string[] =>
    files.filter(({ name }) => roleOfFile(name, basename(folder)) === role).map(({ path }) => path);
  const stem = basename(file)
    .replace(/\.\w+$/, "")
    .toLowerCase();
  const tests = withRole("test").filter((test) => basename(test).toLowerCase().startsWith(stem));
  return { sources: withRole("source"), tests };
}

/** The choices alone, out of a command's options. */
export function choicesIn(options: Choices): Choices {
  const { spec, entry, roll, score, shape, command } = options;
  return { spec, entry, export: options.export, roll, score, shape, command };
}

/** What kata.json says, with flags in place of its values. */
export function choicesFor(absolute: string, flags: Choices): Choices {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return { ...readKataJson(absolute), ...Object.fromEntries(given) };
}

/** @throws Unloadable */
export function layoutOf(absolute: string, choices: Choices): Layout {
  const isFile = statOf(absolute)?.isFile() ?? false;
  const folder = isFile ? dirname(absolute) : absolute;
  const files = isFile ? neighboursOf(absolute) : listFiles(folder);
  const entry = choices.entry
    ? resolve(folder, choices.entry.replaceAll("\\", "/"))
    : isFile
      ? absolute
      : undefined;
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
  if (!entry && files.sources.length === 0) {
    throw new Unloadable("It holds no JavaScript or TypeScript source, other than tests.", [
      advise("Add a file with a class that has roll(pins) and score()."),
    ]);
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
