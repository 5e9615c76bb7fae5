// Takes names out a whole word at a time, so that "ethan" is never found in moreThanTen.
import { PROSE, SIGNED, codeOf, type Names } from "./names";
import { anyOf, type Mask } from "./path-masks";
import { WORD, isOrdinary, singularOf, spellingOf } from "./vocabulary";

/** From this length on, a name is found even in words that are run together: "myquincegame". */
const UNMISTAKABLE = 5;
const CREDIT = /(\b(by|author|thanks)\W{1,3}|@)$/i;

/** What masks did, by each word's plain spelling. */
export interface Tally {
  readonly masked: Set<string>;
  /** Words that may be someone's name, but that were not written like one. */
  readonly kept: Set<string>;
}

interface Setting {
  readonly before: string;
  readonly after: string;
  /** Whether the word is an identifier of the code here, and no part of a sentence. */
  readonly isCode: boolean;
}

/** True of "// Mark wrote this", "by mark", "mark's" and MarkGame, but not of isMark or "a mark". */
function isWrittenAsName(word: string, { before, after, isCode }: Setting): boolean {
  if (SIGNED.test(after)) return true;
  if (isCode || /[\w$]$/.test(before) || /^[\w$]/.test(after)) return false;
  return /^\p{Lu}\p{Ll}/u.test(word) || CREDIT.test(before) || /^['’]s\b/.test(after);
}

/**
 * Calls the names that it meets anon, anon2 and so on, so that two identifiers stay two.
 * @param sources the code of the attempt whose texts are to be masked
 */
export function nameMask(names: Names, sources: readonly string[], tally: Tally): Mask {
  const identifiers = new Set(sources.flatMap((source) => codeOf(source).split(/[^\p{L}\d_$]+/u)));
  const long = [...names.certain].filter(({ length }) => length >= UNMISTAKABLE);
  const phrases = anyOf(names.phrases.map((words) => words.join("[-_. ]?")));
  const phrase = new RegExp(`(?<![\\p{L}\\d])(?:${phrases})(?=(.?))`, "giu");
  const numbers = new Map<string, number>();

  function standIn(written: string, name: string = spellingOf(written)): string {
    tally.masked.add(name);
    if (!numbers.has(name)) numbers.set(name, numbers.size + 1);
    const number = numbers.get(name)!;
    return `${/^\p{Lu}/u.test(written) ? "Anon" : "anon"}${number > 1 ? number : ""}`;
  }

  function maskWord(word: string, setting: Setting): string {
    const spelling = spellingOf(word);
    // The s of bobsGame is a possessive that lost its apostrophe.
    const forms = [spelling, singularOf(spelling)];
    const certain = isOrdinary(spelling)
      ? undefined
      : (forms.find((form) => names.certain.has(form)) ??
        long.find((name) => spelling.includes(name)));
    if (certain) return standIn(word, certain);
    if (names.inUse.has(spelling)) tally.kept.add(spelling);
    const doubtful = forms.find((form) => names.doubtful.has(form));
    if (!doubtful) return word;
    const isPossessive =
      doubtful !== spelling && !isOrdinary(spelling) && /^[A-Z_]/.test(setting.after);
    if (isPossessive || isWrittenAsName(word, setting)) return standIn(word, doubtful);
    tally.kept.add(doubtful);
    return word;
  }

  const maskPart = (part: string, isProse: boolean): string =>
    part.replace(WORD, (word, at: number) =>
      maskWord(word, {
        before: part.slice(Math.max(0, at - 10), at),
        after: part.slice(at + word.length),
        isCode: !isProse && identifiers.has(word),
      }),
    );

  return (text) =>
    text
      .replace(phrase, (written, next) => (/[\p{Ll}\d]/u.test(next) ? written : standIn(written)))
      .split(PROSE)
      .map((part, index) => maskPart(part, index % 2 === 1))
      .join("");
}
