import { FRAMES, PINS, type Rolls } from "../bowling/rules";

/** Something that may be true of a game, tested on its line: "X 3/ -5 -- … X72". */
export interface Trait {
  /** Completes "only when …". */
  readonly phrase: string;
  readonly pattern: RegExp;
}

const SIGNS = "-123456789X";

/** A game as a scorecard writes it, with a space after each frame. */
export function lineOf(rolls: Rolls): string {
  let line = "";
  let frame = 1;
  let standing = PINS;
  let isFirst = true;
  for (const pins of rolls) {
    const cleared = pins === standing;
    line += cleared && !isFirst ? "/" : SIGNS[pins];
    isFirst = cleared || !isFirst;
    standing = isFirst ? PINS : PINS - pins;
    if (isFirst && frame++ < FRAMES) line += " ";
  }
  return line;
}

const ORDINALS = [
  "first",
  "second",
  "third",
  "fourth",
  "fifth",
  "sixth",
  "seventh",
  "eighth",
  "ninth",
  "tenth",
];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const trait = (phrase: string, source: string): Trait => ({ phrase, pattern: new RegExp(source) });
/** Matches up to the start of a frame, counted from 1. */
const frame = (number: number): string => `^(\\S+ ){${number - 1}}`;
const [NINTH, TENTH] = [frame(9), frame(10)];
/** A strike that starts a frame, which a fill ball of 10 does not. */
const STRIKE = "(^| )X";
const SPARE = "(^| )[^X ]/";

/** Of two traits that narrow a failure down equally, the earlier is said. */
export const TRAITS: readonly Trait[] = [
  trait("the game is perfect", "^(X ){9}XXX"),
  trait("a spare is 0 then 10", "(^| )-/"),
  trait("a strike is followed by a 0", `${STRIKE} ?-`),
  trait("a spare is followed by a 0", `${SPARE} ?-`),
  trait("a strike's second bonus ball is 0", `${STRIKE} ?\\S ?-`),
  trait("one of a strike's bonus balls is 0", `${STRIKE} ?(\\S ?)?-`),
  trait("a bonus ball is 0", `${STRIKE} ?(\\S ?)?-|${SPARE} ?-`),
  trait("a 0 is followed by a 10", "- ?[/X]"),
  trait("a strike follows a strike", `${STRIKE} X`),
  trait("there are three strikes in a row", "X ?X ?X"),
  trait("there are four strikes in a row", "X ?X ?X ?X"),
  trait("a strike follows a spare", "/ X"),
  trait("a spare follows a strike", "X [^X]/"),
  trait("a spare follows a spare", "/ [^X]/"),
  trait("a strike follows another mark", "[X/] X"),
  trait("a spare follows another mark", "[X/] [^X]/"),
  trait("another mark follows a strike", "X (X|./)"),
  trait("another mark follows a spare", "/ (X|./)"),
  trait("there are three marks in a row", "[X/] (X|./) (X|./)"),
  trait("two strikes are followed by a ball that is not a strike", `${STRIKE} X ?[^X ]`),
  ...ORDINALS.toReversed().flatMap((ordinal, index) => [
    trait(`there is a strike in the ${ordinal} frame`, `${frame(FRAMES - index)}X`),
    trait(`there is a spare in the ${ordinal} frame`, `${frame(FRAMES - index)}[^X]/`),
    trait(`there is a mark in the ${ordinal} frame`, `${frame(FRAMES - index)}(X|./)`),
  ]),
  trait("there are strikes in the ninth and tenth frames", `${NINTH}X X`),
  trait("a strike in the ninth frame is followed by a spare in the tenth", `${NINTH}X [^X]/`),
  trait("a strike in the ninth frame is followed by a mark in the tenth", `${NINTH}X (X|./)`),
  trait("the tenth frame starts with two strikes", `${TENTH}XX`),
  trait("a strike in the tenth frame is followed by a ball that is not a strike", `${TENTH}X[^X]`),
  trait("the fill balls of the tenth frame make a spare", `${TENTH}X./`),
  trait("a fill ball of the tenth frame is a strike", `${TENTH}(XX|./X)`),
  trait(
    "the last ball of a frame and the first of the next make 10",
    DIGITS.map((pins) => `${pins} ${PINS - pins}`).join("|"),
  ),
  trait(
    "the last ball of a frame and the first of the next come to more than 10",
    DIGITS.slice(1)
      .map((pins) => `${pins} [${PINS + 1 - pins}-9X]`)
      .join("|"),
  ),
  trait("there is a strike", STRIKE),
  trait("there is a spare", "/"),
  ...DIGITS.map((pins) => trait(`a spare is ${pins} then ${PINS - pins}`, `${pins}/`)),
  trait("the last ball is 0", `${TENTH}\\S+-$`),
  trait("a frame starts with a 0", "(^| )-"),
  trait("a frame ends with a 0", "-( |$)"),
  trait("both balls of a frame fell the same number of pins", "([1-4])\\1|5/"),
  ...ORDINALS.map((ordinal, index) =>
    trait(`pins fall in the ${ordinal} frame`, `${frame(index + 1)}-*[^- ]`),
  ),
  trait("the last ball fells pins", `${TENTH}\\S+[^-]$`),
  ...DIGITS.map((pins) => trait(`a ball fells exactly ${pins}`, `${pins}|${PINS - pins}/`)),
];

/** Those that only an unfinished game has. */
const MID_GAME_TRAITS: readonly Trait[] = [
  trait("no ball has been rolled yet", "^$"),
  trait("a frame is half played", "(^| )[-1-9]$"),
  trait("a bonus is still owed", "([X/] ?|X ?\\S ?)$"),
  trait("a frame is half played or a bonus is still owed", "((^| )[-1-9]|[X/] ?|X ?\\S ?)$"),
];

/** What tells the rules' cases apart, leaving out particular pins and places. */
export const TRAITS_OF_MARKS: readonly Trait[] = [...MID_GAME_TRAITS, ...TRAITS].filter(
  ({ phrase }) => /perfect|strike|spare|mark|bonus|10$|half|no ball/.test(phrase),
);
