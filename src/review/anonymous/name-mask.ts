// Changes people's names a whole word at a time, so that "ethan" is never found in moreThanTen.
import { fullNamesIn, isCapitalised, wordsIn, type Word } from "./full-names";
import type { Names } from "./names";
import { anyOf, isAlsoWord, isNameless, singularOf, spellingOf } from "./vocabulary";

/** What follows an author's name in MaxGame or marks_scorer. */
const SIGNED = /^_?(bowling_?)?(bowling|game|scorer|kata|solution)(test)?\b/i;
/** "The harness does not measure code in Ruby" is about no Ruby in the room. */
const BEFORE_LANGUAGE = /\b(code|tests) in $/;
/** How a sentence goes on in which the word is no name: "Mark the frame", "Max 10 pins". */
const GOES_ON =
  /^ (an?|the|this|it|as|be|not|each|of|(is )?\d+|(ball|bonu|frame|game|number|pin|point|possible|roll|score|spare|strike|total|value)s?)\b/i;

const isInIdentifier = ({ before, after }: Word): boolean =>
  /[\p{L}\d_$]$/u.test(before) || /^[\p{L}\d_$(]/u.test(after);

/** `li = list(rolls)` is about no Li. */
const isShortVariable = ({ written, before, after }: Word): boolean =>
  /^[a-z]{2}$/.test(written) && before === "" && after === "";

/** Of a name that is also a word. True of MaxGame, "Max" and "by max", but not of MAX_PINS or "a mark". */
function isWrittenAsName(word: Word, isText: boolean): boolean {
  const { written, before, after } = word;
  if (SIGNED.test(after)) return isCapitalised(word) && !/\p{L}$/u.test(before);
  if (!isText || isInIdentifier(word) || /(\b(an?|the|each|no) |\w\.)$/i.test(before)) return false;
  if (/(\bby |@)$/i.test(before) || /^['’]s\b/.test(after)) return true;
  return /^\p{Lu}\p{Ll}/u.test(written) && !GOES_ON.test(after);
}

/** Calls the names that it meets anon, anon2 and so on, so that two identifiers stay two. */
export class NameMask {
  /** The names that were changed. */
  readonly changed = new Set<string>();
  /** Words and identifiers that hold someone's name, but were taken for ordinary ones. */
  readonly kept = new Set<string>();
  private readonly numbers = new Map<string, number>();
  private readonly caseless: RegExp;

  constructor(private readonly names: Names) {
    this.caseless = new RegExp(anyOf(names.caseless), "gu");
  }

  inIdentifier(identifier: string): string {
    return this.masked(identifier, false);
  }

  /** For a string or a message. */
  inText(text: string): string {
    // The n of "\nIda" is no part of the name.
    const parts = text.split(/(\\[nrt])/);
    return parts.map((part) => this.masked(part, true)).join("");
  }

  private isName(word: Word, isText: boolean): boolean {
    const { certain, doubtful, pairs } = this.names;
    const { written, spelling, before, after } = word;
    if (isNameless(spelling) || /['’]/.test(written)) return false;
    if (/^(Ruby|Julia)$/.test(written) && BEFORE_LANGUAGE.test(before)) return false;
    if (!isText && certain.has(spelling) && isShortVariable(word)) {
      this.kept.add(written);
      return false;
    }
    // The s of bobsGame is a possessive that lost its apostrophe.
    const owner = singularOf(spelling);
    if ([spelling, owner].some((form) => certain.has(form) || pairs.has(form)))
      return certain.has(spelling) || !isAlsoWord(spelling);
    if (!doubtful.has(spelling) && !doubtful.has(owner)) return false;
    if (doubtful.has(spelling) ? isWrittenAsName(word, isText) : SIGNED.test(after)) return true;
    this.kept.add(/\w*$/.exec(before)![0] + written + /^\w*/.exec(after)![0]);
    return false;
  }

  /** "Max Brown" is a name as a whole, and so is "Ida Lime" with a folder called limeida. */
  private isPair(one: Word, other: Word): boolean {
    const { certain, pairs } = this.names;
    if (isNameless(one.spelling) && isNameless(other.spelling)) return false;
    const orders = [one.spelling + other.spelling, other.spelling + one.spelling];
    return orders.some((both) => pairs.has(both) || (both.length > 5 && certain.has(both)));
  }

  private masked(written: string, isText: boolean): string {
    const text = written.replace(this.caseless, (name) => this.standIn(name));
    const words = wordsIn(text);
    const endsPair = (at: number): boolean =>
      Boolean(words[at]?.isJoined) && this.isPair(words[at - 1], words[at]);
    const isNamed = words.map(
      (word, at) => endsPair(at) || endsPair(at + 1) || this.isName(word, isText),
    );
    let result = "";
    let done = 0;
    for (const { start, end } of fullNamesIn(words, isNamed)) {
      result += text.slice(done, start) + this.standIn(text.slice(start, end));
      done = end;
    }
    return result + text.slice(done);
  }

  private standIn(written: string): string {
    const name = spellingOf(written);
    this.changed.add(written.toLowerCase());
    if (!this.numbers.has(name)) this.numbers.set(name, this.numbers.size + 1);
    const number = this.numbers.get(name)!;
    const isShouted = /^\p{Lu}{2}\P{Ll}*$/u.test(written);
    const anon = isShouted ? "ANON" : /^\p{Lu}/u.test(written) ? "Anon" : "anon";
    return number > 1 ? anon + number : anon;
  }
}
