// Which words of a room may be someone's name.
import { WORD, isNameless, isOrdinary, spellingOf, wordsOf } from "./vocabulary";

export interface Names {
  /** Words that can only be names, such as "zoe". */
  readonly certain: ReadonlySet<string>;
  /** Words that may also be meant as words, such as "mark". */
  readonly doubtful: ReadonlySet<string>;
  /** Unusual names of files, which the code has a use for: "reducer". They stay. */
  readonly inUse: ReadonlySet<string>;
  /** Names of several words, which tell as a whole: "mark brown", "attempt 3". */
  readonly phrases: readonly (readonly string[])[];
}

/** What a room offers to find names by. */
export interface Clues {
  /** The names of the attempts' folders and loose files. */
  readonly owners: readonly string[];
  /** Those of them that may be two names run together, as Canvas has it: "doeann". */
  readonly joined: readonly string[];
  /** The names of the files and folders within attempts. */
  readonly files: readonly string[];
  readonly sources: readonly string[];
}

/** Comments and strings, in JavaScript and Python, and the module that Python imports from. */
export const PROSE =
  /(\/\/.*|\/\*[^]*?(?:\*\/|$)|#(?![\w$]).*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\bfrom [\w.]+(?= import))/;

/** What follows the author's name in ZoeGame or marks_bowling_scorer. */
export const SIGNED = /^_?(bowling_?)?(bowling|game|scorer|kata|solution)\b/i;

export const codeOf = (source: string): string =>
  source
    .split(PROSE)
    .filter((_, index) => index % 2 === 0)
    .join(" ");

const spellingsIn = (name: string): string[] => wordsOf(name).map(spellingOf);

/** The words that identifiers are made of, but for those that only sign one. */
function wordsOfCode(sources: readonly string[]): Set<string> {
  const words = sources
    .map(codeOf)
    .flatMap((code) =>
      [...code.matchAll(WORD)]
        .filter(({ 0: word, index }) => !SIGNED.test(code.slice(index + word.length)))
        .map(([word]) => word),
    );
  return new Set([...new Set(words)].map(spellingOf));
}

/** Every way to cut "doeann" in two. Nothing says where the one name stops. */
const halvesOf = (name: string): string[][] =>
  [...name].map((_, cut) => [name.slice(0, cut), name.slice(cut)]).slice(2, -1);

/** Müller also signs as Mueller. */
const withoutUmlauts = (name: string): string => name.normalize("NFD").replaceAll("\u0308", "e");

export function namesFrom({ owners, joined, files, sources }: Clues): Names {
  const ofCode = wordsOfCode(sources);
  // state.ts is named after what it holds. zoe.ts is not: the code has no use for the word.
  const ofFiles = files.flatMap(spellingsIn);
  const ofOwners = [...owners, ...owners.map(withoutUmlauts)].flatMap(spellingsIn);
  const words = [...ofOwners, ...ofFiles.filter((word) => !ofCode.has(word))];
  const halves = joined.flatMap(spellingsIn).flatMap(halvesOf);
  const doubtful = [...words.filter(isOrdinary), ...halves.flat()];
  const tells = (name: string): boolean =>
    /\p{L}{2}.*\d/u.test(name) || !spellingsIn(name).every(isNameless);
  return {
    certain: new Set(words.filter((word) => !isOrdinary(word))),
    doubtful: new Set(doubtful.filter((word) => !isNameless(word))),
    inUse: new Set(ofFiles.filter((word) => ofCode.has(word) && !isOrdinary(word))),
    phrases: [
      ...owners.filter(tells).map(wordsOf),
      ...halves,
      ...halves.map((two) => two.toReversed()),
    ].filter(({ length }) => length > 1),
  };
}
