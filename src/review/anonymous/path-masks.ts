// Takes paths and the names of files out of text.
import { posix } from "node:path";
import { isArchive } from "../../attempt/layout";
import { isCode } from "../../languages/locate";

export type Mask = (text: string) => string;

const PATH_LETTER = String.raw`[^\s"'\`()<>,;]`;
const ROOTS = "home|Users|root|tmp|var|mnt|media|opt|srv|private|Volumes|work\\w*";
/** Paths, links and mail addresses from the learner's own machine, whose names we can't know. */
const ADDRESS = new RegExp(
  String.raw`(?<![\w.+-])(?:[a-z]+://|[A-Za-z]:\\|[A-Z]:/|~[\\/]|/(?:${ROOTS})/|[\w.+-]{1,64}@[\w-]+\.)${PATH_LETTER}+`,
  "g",
);
const RELATIVE_IMPORT = /(["'`])(\.\.?[\\/][^"'`\n]*)\1/g;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Longest first, so that a name is not cut short by another that it starts with. */
export const anyOf = (patterns: Iterable<string>): string =>
  [...new Set(patterns)].sort((a, b) => b.length - a.length).join("|") || "(?!)";

/** A folder called ida.lime has none. */
const withoutExtension = (file: string): string =>
  isCode(file) || isArchive(file) || /\.(json|feature)$/i.test(file)
    ? file.replace(/(\.tar)?\.\w+$/, "")
    : file;

/** Masks these paths and file names, with either kind of slash. A bare word is for `nameMask`. */
export function pathMask(paths: readonly string[]): Mask {
  const patterns = paths
    .filter((path) => /[\\/.]/.test(path) && /[^\\/.]/.test(path))
    .map((path) => path.normalize().split(/[\\/]/).map(escaped).join("[\\\\/]{1,2}"));
  const pattern = new RegExp(`(?<![\\w-])(?:${anyOf(patterns)})(?!\\w)`, "gi");
  return (text) => text.replace(pattern, "…").replace(ADDRESS, "…");
}

/** Calls an attempt's files file-1.ts, file-2.ts and so on, in imports too. */
export function fileMask(files: readonly string[]): Mask {
  const aliases = new Map<string, string>();
  const own = [...new Set(files.map((file) => file.normalize()))];
  // Whole paths are entered last: they win over a namesake in another folder.
  for (const nameOf of [(file: string) => posix.basename(file), (file: string) => file]) {
    own.forEach((file, index) =>
      aliases.set(nameOf(file), `file-${index + 1}${posix.extname(file)}`),
    );
  }
  const pattern = new RegExp(
    `(?<![\\w-])(?:${anyOf([...aliases.keys()].map(escaped))})(?!\\w)`,
    "g",
  );
  const imported = (specifier: string): string => {
    const stem = withoutExtension(posix.basename(specifier));
    const index = own.findIndex((file) => withoutExtension(posix.basename(file)) === stem);
    return index < 0 ? "./…" : `./file-${index + 1}`;
  };
  return (text) =>
    text
      .replace(RELATIVE_IMPORT, (_, quote, specifier) => quote + imported(specifier) + quote)
      .replace(pattern, (file) => aliases.get(file)!);
}

/** The names of a file's folders, and its own without the extension. */
export const namesIn = (path: string): string[] => withoutExtension(path).split(/[\\/]/);
