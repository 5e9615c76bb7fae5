// Whether one word, where it stands, mentions a person.
import { SIGNED } from "./names";
import { isInDictionary, isNameless, isOrdinary, singularOf, spellingOf } from "./vocabulary";

/** A word as it is written, and what stands around it. */
export interface MentionSetting {
  readonly word: string;
  readonly before: string;
  readonly after: string;
  /** Whether the word is an identifier of the code here, and no part of a sentence. */
  readonly isCode: boolean;
}

const isCapitalised = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);

/** Without the ending that grammar or a transliteration changes: Анна and Анне, Dmitriy and Dmitry. */
const stemOf = (spelling: string): string => spelling.replace(/([aeiouyj]+|[eo]m)$/, "");

/** From this length on, a name is found even beside a mere initial: "zmuller". */
const UNMISTAKABLE = 5;

/** True of "myquincegame". But "morethanten" is no word, then "ethan", then a word. */
function isRunTogether(spelling: string, name: string): boolean {
  const isFiller = (rest: string): boolean =>
    rest.length === 1
      ? name.length >= UNMISTAKABLE
      : isNameless(rest) || isNameless(rest.replace(/^s/, ""));
  return name.length > 2 && spelling.includes(name) && spelling.split(name).every(isFiller);
}

/** Which of some unusual names a word is a form of. */
export function unusualNameIn(word: string, names: readonly string[]): string | undefined {
  const spelling = spellingOf(word);
  if (isOrdinary(spelling)) return undefined;
  // The s of bobsGame is a possessive that lost its apostrophe.
  const exact = [spelling, singularOf(spelling)].find((form) => names.includes(form));
  if (exact || isInDictionary(spelling)) return exact;
  const stem = stemOf(spelling);
  const mayBeInflected = isCapitalised(word) && stem.length > 2;
  return names.find(
    (name) => isRunTogether(spelling, name) || (mayBeInflected && stemOf(name) === stem),
  );
}

const ARTICLE = /\b(an?|the|each|every|no) $/i;
const CREDIT = /(\b(by|author|thanks|thanks to|with)\W{1,3}|@|\s--? ?)$/i;
const SENTENCE_START = /(^|[^\p{L}\d,&\s]|\n)\s*$/u;
/** How a sentence goes on in which the word is a verb or an adjective: "Mark the frame", "Max pins". */
const GOES_ON =
  /^ (an?|the|this|it|as|be|each|every|of|(is )?\d{1,3}|(ball|bonu|frame|number|pin|point|roll|rule|score|spare|strike|total|value)s?)\b/;

/** The whole of a comment, but for a date: "// max, 2024". */
const standsAlone = ({ before, after }: MentionSetting): boolean =>
  /^(\/[/*]+|#)\s*$/.test(before) && /^\P{L}*$/u.test(after);

/** Of an ordinary word. True of "Mark wrote this", "by mark" and MarkGame, but not of isMark or "a mark". */
export function isWrittenAsName(setting: MentionSetting): boolean {
  const { word, before, after, isCode } = setting;
  if (SIGNED.test(after)) return true;
  if (isCode || /[\w$]$/.test(before) || /^[\w$(]/.test(after)) return false;
  if (ARTICLE.test(before)) return false;
  if (GOES_ON.test(after)) return isCapitalised(word) && !SENTENCE_START.test(before);
  return (
    isCapitalised(word) || CREDIT.test(before) || /^['’]s\b/.test(after) || standsAlone(setting)
  );
}

/** What a person has, and a mark has not: marksRolls is Mark's, but marksSoFar is a plural. */
const BELONGING = /^_?(ball|code|frame|helper|idea|pin|roll|rule|score|test|throw|version)/i;

/** Of an ordinary word with an s. True of maxsRolls and MarksGame, but not of "Marks are". */
export const isPossessive = ({ word, after }: MentionSetting): boolean =>
  SIGNED.test(after) ||
  BELONGING.test(after) ||
  (!isOrdinary(spellingOf(word)) && /^[A-Z_-]/.test(after));
