// Takes names out a whole word at a time, so that "ethan" is never found in moreThanTen.
import { isPossessive, isWrittenAsName, unusualNameIn, type MentionSetting } from "./mentions";
import { wordsOfCode, type Names } from "./names";
import { anyOf, type Mask } from "./path-masks";
import { codeOf, isProse, partsOf, type ProseSource } from "./prose";
import { WORD, singularOf, spellingOf } from "./vocabulary";

/** What masks did, by each word's plain spelling. */
export interface Tally {
  readonly masked: Set<string>;
  /** Words of prose that may be someone's name, but that were not written like one. */
  readonly kept: Set<string>;
  /** The identifiers that hold such a word, as they are written: isMark, MAX_PINS. */
  readonly keptInCode: Set<string>;
}

export const emptyTally = (): Tally => ({
  masked: new Set(),
  kept: new Set(),
  keptInCode: new Set(),
});

/** All of isMark, where the word is Mark. */
const wholeOf = ({ before, word, after }: MentionSetting): string =>
  /[\p{L}\d_$]*$/u.exec(before)![0] + word + /^[\p{L}\d_$]*/u.exec(after)![0];

/**
 * Calls the names that it meets anon, anon2 and so on, so that two identifiers stay two.
 * @param sources the code of the attempt whose texts are to be masked
 */
export function nameMask(names: Names, sources: readonly ProseSource[], tally: Tally): Mask {
  const identifiers = new Set(sources.flatMap((source) => codeOf(source).split(/[^\p{L}\d_$]+/u)));
  const inUse = wordsOfCode(sources);
  const unusual = [...names.certain, ...[...names.ofFiles].filter((word) => !inUse.has(word))];
  const phrases = anyOf(names.phrases.map((words) => words.join("[-_. '’]?")));
  const phrase = new RegExp(`(?<![\\p{L}\\d])(?:${phrases})(?=(.?))`, "giu");
  const caseless = new RegExp(anyOf(names.caseless), "gu");
  const numbers = new Map<string, number>();

  function standIn(written: string, name: string = spellingOf(written)): string {
    tally.masked.add(name);
    if (!numbers.has(name)) numbers.set(name, numbers.size + 1);
    const number = numbers.get(name)!;
    return `${/^\p{Lu}/u.test(written) ? "Anon" : "anon"}${number > 1 ? number : ""}`;
  }

  function maskWord(setting: MentionSetting): string {
    const { word } = setting;
    const spelling = spellingOf(word);
    const isOwnWord = inUse.has(spelling) && names.ofFiles.has(spelling);
    const name = (!isOwnWord || names.certain.has(spelling)) && unusualNameIn(word, unusual);
    if (name) return standIn(word, name);
    const doubtful = [spelling, singularOf(spelling)].find((form) => names.doubtful.has(form));
    if (doubtful === spelling && isWrittenAsName(setting)) return standIn(word);
    const owner = singularOf(spelling);
    if (owner !== spelling && names.doubtful.has(owner) && isPossessive(setting))
      return standIn(word, owner);
    if (doubtful || isOwnWord) keep(setting, doubtful ?? spelling);
    return word;
  }

  function keep(setting: MentionSetting, name: string): void {
    const whole = wholeOf(setting);
    if (setting.isCode || (whole !== setting.word && identifiers.has(whole)))
      tally.keptInCode.add(whole);
    else tally.kept.add(name);
  }

  const maskPart = (part: string, index: number): string =>
    part.replace(WORD, (word, at: number) =>
      maskWord({
        word,
        before: part.slice(Math.max(0, at - 40), at),
        after: part.slice(at + word.length),
        isCode: !isProse(index) && identifiers.has(word),
      }),
    );

  return (written) => {
    const text = written
      .replace(caseless, (name) => standIn(name))
      .replace(phrase, (name, next) => (/[\p{Ll}\d]/u.test(next) ? name : standIn(name)));
    return partsOf({ file: sources[0]?.file ?? "", text })
      .map(maskPart)
      .join("");
  };
}
