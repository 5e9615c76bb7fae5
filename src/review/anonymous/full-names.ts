// How far a name reaches. A folder called ida does not tell us the surname in "Ida Lime".
import { WORD, isNameless, spellingOf } from "./vocabulary";

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** A word, and what stands around it. */
export interface Word extends Stretch {
  readonly written: string;
  readonly spelling: string;
  readonly before: string;
  readonly after: string;
  /** Whether it follows another word as closely as in "Ida Lime", "Lime, Ida" or "Ida B. O'Lime". */
  readonly isJoined: boolean;
}

const JOINT = /([\p{L}\p{M}]([ _.'’-]?|, )|\b\p{Lu}\. )$/u;
const PARTICLE = /^(van|von|der?|den|d[aiu]|dos|l[ae]|bin|al)$/;
const AROUND = 30;

export const isCapitalised = ({ written }: Word): boolean => /^\p{Lu}/u.test(written);

export const wordsIn = (text: string): Word[] =>
  [...text.matchAll(WORD)].map(({ 0: written, index: start }) => {
    const end = start + written.length;
    const before = text.slice(Math.max(0, start - AROUND), start);
    const after = text.slice(end, end + AROUND);
    const spelling = spellingOf(written);
    return { written, spelling, start, end, before, after, isJoined: JOINT.test(before) };
  });

/** An initial, a "van", or a capitalised word that code has no use for. */
const mayBeOfName = (word: Word): boolean =>
  PARTICLE.test(word.written) ||
  (isCapitalised(word) && (word.written.length === 1 || !isNameless(word.spelling)));

/** The lime of "ida lime" and of ida_lime. */
const mayBeSmallSurname = (word: Word, name: Word): boolean =>
  !isCapitalised(name) && /^\p{Ll}+$/u.test(word.written) && !isNameless(word.spelling);

/** Each known name, with the words beside it that may be the rest of it. */
export function fullNamesIn(words: readonly Word[], isNamed: readonly boolean[]): Stretch[] {
  const goesOn = (at: number): boolean =>
    Boolean(words[at]?.isJoined) &&
    (isNamed[at] ||
      mayBeOfName(words[at]) ||
      (isNamed[at - 1] && mayBeSmallSurname(words[at], words[at - 1])));
  // "Lime Ida" is a name, but makeBigIda is a phrase.
  const goesBack = (at: number): boolean =>
    words[at].isJoined && words[at].before.endsWith(" ") && mayBeOfName(words[at - 1]);

  const stretches: Stretch[] = [];
  let free = 0;
  while (isNamed.includes(true, free)) {
    let first = isNamed.indexOf(true, free);
    let last = first;
    while (first > free && goesBack(first)) first--;
    while (goesOn(last + 1)) last++;
    stretches.push({ start: words[first].start, end: words[last].end });
    free = last + 1;
  }
  return stretches;
}
