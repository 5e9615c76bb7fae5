// The names of a room's participants, each as `spellingOf` gives it.
import anyAscii from "any-ascii";
import { textsOf, type Piece } from "./pieces/piece";
import { isAlsoWord, isNameless, spellingOf, wordsOf } from "./vocabulary";

export interface Names {
  /** Words that can only be names, such as "zoe". */
  readonly certain: ReadonlySet<string>;
  /** Words that may also be meant as words, such as "mark". */
  readonly doubtful: ReadonlySet<string>;
  /** Neighbouring words of a name, run together: "markbrown". */
  readonly pairs: ReadonlySet<string>;
  /** As they are written, in a script that has no capitals, and may have no spaces. */
  readonly caseless: readonly string[];
}

const SIGNATURE =
  /(?:@author:?|\b[Aa]uthors?:|\b(?:Created|Written) by:?)[ \t]+(\p{L}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+){0,2})/gu;

const FULL_NAME = /(?<=^["'])\p{Lu}\p{Ll}+(?: \p{Lu}[\p{L}'’-]*\p{L}){1,2}(?=["']$| <)/u;

/** Who signed this source: "@author ida", "Written by Ida Lime", `__author__ = "Ida Lime"`. */
export const signersOf = (pieces: readonly Piece[]): string[] => [
  ...[...textsOf(pieces, "comment"), ...textsOf(pieces, "string")]
    .flatMap((text) => [...text.matchAll(SIGNATURE)])
    .map(([, name]) => name),
  ...textsOf(pieces, "field").flatMap((text) => text.match(FULL_NAME) ?? []),
];

/** Müller also signs as Mueller, Søren as Soeren, and 李明 as Li Ming. */
const waysToWrite = (name: string): string[] => [
  name,
  name.normalize("NFD").replaceAll("\u0308", "e").replaceAll("\u030a", "a").replace(/ø/gi, "oe"),
  anyAscii(name),
];

/** Every way to cut "limeida" in two. Nothing says where the one name stops. */
const halvesOf = (name: string): string[] =>
  [...name].flatMap((_, cut) => [name.slice(0, cut), name.slice(cut)]);

/** @param runTogether those of the people whose two names may be one word, as Canvas has it */
export function namesFrom(people: readonly string[], runTogether: readonly string[] = []): Names {
  const written = people.map((name) => name.normalize());
  const spelt = written.flatMap(waysToWrite).map((name) => wordsOf(name).map(spellingOf));
  const words = spelt.flat().filter((word) => !isNameless(word));
  const halves = runTogether
    .map(spellingOf)
    .flatMap(halvesOf)
    .filter((half) => half.length > 2 && !isNameless(half));
  const pairs = spelt
    .flatMap((name) => name.slice(1).map((word, index) => [name[index], word]))
    .filter((two) => two.every((word) => !isNameless(word)));
  return {
    certain: new Set(words.filter((word) => !isAlsoWord(word))),
    doubtful: new Set([...words.filter(isAlsoWord), ...halves]),
    pairs: new Set(pairs.map((two) => two.join(""))),
    caseless: written.flatMap((name) => name.match(/\p{Lo}[\p{Lo}\p{M}]+/gu) ?? []),
  };
}
