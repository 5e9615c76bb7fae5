// Takes names and paths out of text, and leaves as much as it can of the code around them.
import { posix } from "node:path";
import { isTelling } from "./common-words";

export type Mask = (text: string) => string;

const PATH_LETTER = String.raw`[^\s"'\`()<>,;]`;
const ROOTS = "home|Users|root|tmp|var|mnt|media|opt|srv|private|Volumes|work\\w*";
/** Paths, links and mail addresses from the learner's own machine, whose names we can't know. */
const ADDRESS = new RegExp(
  String.raw`(?<![\w.+-])(?:[a-z]+://|[A-Za-z]:\\|[A-Z]:/|~[\\/]|/(?:${ROOTS})/|[\w.+-]{1,64}@[\w-]+\.)${PATH_LETTER}+`,
  "g",
);
const RELATIVE_IMPORT = /(["'`])(\.\.?[\\/][^"'`\n]*)\1/g;
/** From this length on, a name is taken out even from within a longer word. */
const UNMISTAKABLE = 5;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Longest first, so that a name is not cut short by another that it starts with. */
const anyOf = (patterns: Iterable<string>): string =>
  [...new Set(patterns)].sort((a, b) => b.length - a.length).join("|") || "(?!)";

const wordsOf = (name: string): string[] =>
  name
    .normalize()
    .split(/[^\p{L}\p{M}\d]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/u)
    .filter(Boolean);

const withoutExtension = (file: string): string => file.replace(/\.([cm]?[jt]s|[jt]sx|json)$/i, "");

/** Whether a word goes on across this offset. In camelCase, a capital starts a new one. */
const isMidWord = (text: string, offset: number): boolean =>
  offset > 0 && /^(\p{L}\p{Ll}|\p{Lu}\p{Lu}|\d\d)$/u.test(text.slice(offset - 1, offset + 1));

/** Finds these names, and each telling word in them, however they are cased or joined. */
export function namePattern(names: readonly string[]): RegExp {
  const patterns = names.map(wordsOf).flatMap((words) => {
    const isNumbered = /^\D+\d/.test(words.join(""));
    const telling = words.filter(isTelling);
    // "attempt-3" has no telling word, and yet tells as a whole.
    const isWhole = isNumbered || (words.length > 1 && telling.length > 0);
    return isWhole ? [words.join("[-_. ]?"), ...telling] : telling;
  });
  return new RegExp(`(?<!\\bMath\\.)(?:${anyOf(patterns)})`, "giu");
}

/** Calls the names that it meets anon, anon2 and so on, so that two identifiers stay two. */
export function nameMask(...patterns: RegExp[]): Mask {
  const numbers = new Map<string, number>();
  const standIn = (name: string, at: number, text: string): string => {
    const isPart = isMidWord(text, at) || isMidWord(text, at + name.length);
    if (isPart && name.length < UNMISTAKABLE) return name;
    const key = wordsOf(name).join("").toLowerCase();
    const number = numbers.get(key) ?? numbers.size + 1;
    numbers.set(key, number);
    return `${/^\p{Lu}/u.test(name) ? "Anon" : "anon"}${number > 1 ? number : ""}`;
  };
  return (text) => patterns.reduce((left, pattern) => left.replace(pattern, standIn), text);
}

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
