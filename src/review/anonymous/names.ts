// Which words of a room may be someone's name.
import anyAscii from "any-ascii";
import { codeOf, proseOf, type ProseSource } from "./prose";
import { WORD, isLongWord, isNameless, isOrdinary, spellingOf, wordsOf } from "./vocabulary";

export interface Names {
  /** Words that can only be names, such as "zoe". */
  readonly certain: ReadonlySet<string>;
  /** Words that may also be meant as words, such as "mark". */
  readonly doubtful: ReadonlySet<string>;
  /** Unusual names of files, such as "reducer". They are names, but for code that has a use for them. */
  readonly ofFiles: ReadonlySet<string>;
  /** Names of several words, which tell as a whole: "mark brown", "attempt 3". */
  readonly phrases: readonly (readonly string[])[];
  /** Names in a script with no capitals, where a sentence may have no spaces either. */
  readonly caseless: readonly string[];
}

/** What a room offers to find names by. */
export interface NameSources {
  /** The names of the attempts' folders and loose files. */
  readonly owners: readonly string[];
  /** Those of them that may be two names run together, as Canvas has it: "doeann". */
  readonly joined: readonly string[];
  /** The names of the files and folders within attempts. */
  readonly files: readonly string[];
  readonly sources: readonly ProseSource[];
}

/** What follows the author's name in ZoeGame or marks_bowling_scorer. */
export const SIGNED = /^_?(bowling_?)?(bowling|game|scorer|kata|solution)\b/i;

const FULL_NAME = String.raw`\p{Lu}[\p{L}'’-]+(?:(?: | and | & )\p{Lu}[\p{L}'’-]+){0,3}`;
/** "@author ida", "Name: Ida Lime", "Written by Ida and Jo", "Copyright 2024 Ida Lime". */
const SIGNATURE = new RegExp(
  String.raw`(?:@author:?|\b(?:[Aa]uth?ors?|AUTHOR|Created by)\b:?)[ \t]+(${FULL_NAME}|[\p{L}.]+(?= on |[ \t*/]*$))` +
    String.raw`|(?:\b[Bb]y:?|\b(?:Name|Student):|(?:Copyright|©)[ (cC)©]*[\d-]*,?)[ \t]+(${FULL_NAME})`,
  "gmu",
);

/** Only comments are signed: a string that says "Name: Alice" is more likely a bowler's. */
const signaturesIn = (source: ProseSource): string[] =>
  proseOf(source)
    .filter((prose) => /^(\/|#|"""|''')/.test(prose))
    .flatMap((comment) => [...comment.matchAll(SIGNATURE)])
    .flatMap(([, author, credited]) => (author ?? credited).split(/ and | & /));

const spellingsIn = (name: string): string[] => wordsOf(name).map(spellingOf);

/** What only stands for a module: a line that imports one, and the zoe_rules of zoe_rules.PINS. */
const MODULE = /^.*\b(import|require)\b.*$|(?<![\p{L}\d_$.])[\p{L}\d_$]+(?=\.)/gmu;

/** The words that identifiers are made of, but for those that only sign one or name a module. */
export function wordsOfCode(sources: readonly ProseSource[]): Set<string> {
  const words = sources
    .map((source) => codeOf(source).replace(MODULE, " "))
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

/** Müller also signs as Mueller, Søren as Soeren, and 李明 as Li Ming. */
const waysToWrite = (name: string): string[] => [
  name,
  name.normalize("NFD").replaceAll("\u0308", "e").replaceAll("\u030a", "a").replace(/ø/gi, "oe"),
  anyAscii(name),
];

export function namesFrom({ owners, joined, files, sources }: NameSources): Names {
  const ofCode = wordsOfCode(sources);
  const isUnused = (word: string): boolean => !ofCode.has(word);
  // "Called by Calculator" credits no person.
  const signers = sources.flatMap(signaturesIn).filter((name) => spellingsIn(name).some(isUnused));
  const people = [...owners, ...signers].map((name) => name.normalize());
  const ofPeople = people.flatMap(waysToWrite).flatMap(spellingsIn);
  const ofFiles = files.flatMap(spellingsIn);
  const isWord = (word: string): boolean => isOrdinary(word) || isLongWord(word);
  const halves = joined.flatMap(spellingsIn).flatMap(halvesOf);
  // A large room has thousands of these pairs, and few are worth looking for.
  const written = new Set(sources.flatMap(({ text }) => spellingsIn(text)));
  const pairs = halves.filter((two) => two.every((half) => written.has(half)));
  const doubtful = [
    ...ofPeople.filter(isOrdinary),
    // state.ts is named after what it holds. will.ts is not, if no code has a use for the word.
    ...ofFiles.filter(isWord).filter(isUnused),
    ...halves.flat().filter((half) => half.length > 2 || !isOrdinary(half)),
  ];
  const tells = (name: string): boolean =>
    /\p{L}{2}.*\d/u.test(name) || !spellingsIn(name).every(isNameless);
  return {
    certain: new Set(ofPeople.filter((word) => !isOrdinary(word))),
    doubtful: new Set(doubtful.filter((word) => !isNameless(word))),
    ofFiles: new Set(ofFiles.filter((word) => !isWord(word))),
    phrases: [
      ...people.filter(tells).map(wordsOf),
      ...pairs,
      ...pairs.map((two) => two.toReversed()),
    ].filter(({ length }) => length > 1),
    caseless: people.flatMap((name) => name.match(/\p{Lo}[\p{Lo}\p{M}]+/gu) ?? []),
  };
}
