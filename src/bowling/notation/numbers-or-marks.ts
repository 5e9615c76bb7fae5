import { PINS, stateAfter } from "../rules";
import { bowlBalls, bowlFrames } from "./bowl";
import type { ReadGame } from "./reading";
import {
  ballOf,
  isMarks,
  isNumber,
  isOneBall,
  isPinsOrMark,
  type Words,
  type WrittenBall,
} from "./words";

/** Among numbers, X after a 0 is just ten pins. */
const ballsOf = (words: readonly string[]): WrittenBall[] =>
  words.map((word, index) => (/x/i.test(word) && words[index - 1] === "0" ? PINS : ballOf(word)));

/** Each word is a ball: 10 is ten pins. */
function asNumbers({ words, frames }: Words): ReadGame {
  if (!frames) return bowlBalls(ballsOf(words));
  return bowlFrames(frames.map((frame) => ({ word: frame.join(" "), balls: ballsOf(frame) })));
}

/** Each character is a ball: 10 is one pin, then none. */
function asMarks({ words, frames }: Words): ReadGame {
  const runs = frames?.map((frame) => frame.join("")) ?? words;
  return bowlFrames(runs.map((word) => ({ word, balls: [...word].map(ballOf) })));
}

/** For words that are all single characters, or 10. */
function withTensInDoubt(written: Words): ReadGame {
  const { words, frames } = written;
  const [numbers, marks] = [asNumbers(written), asMarks(written)];
  if (frames || !words.includes("10") || numbers.kind !== "game" || marks.kind !== "game")
    return numbers;
  if (!words.every(isNumber) || stateAfter(marks.rolls).over)
    return { kind: "ambiguous", doubt: "ten", games: [numbers.rolls, marks.rolls] };
  const hasLoneDigit = words.some((word) => word.length === 1);
  return hasLoneDigit ? numbers : { ...numbers, choice: { doubt: "ten", other: marks.rolls } };
}

/** In "X 5 2 8 1 04" the lone 5 is no slip, since most of the other words are lone balls too. */
function isBallByBall({ words, frames }: Words, marks: ReadGame): boolean {
  if (frames || marks.kind !== "not-a-frame") return false;
  // A strike is a ball and a frame alike, so it tells nothing.
  const telling = words.filter((word) => word.toUpperCase() !== "X");
  return telling.filter(isPinsOrMark).length > telling.length / 2;
}

/** For words such as 11 or -1: a frame, or else a ball that breaks the rules. */
function withDigitsInDoubt(written: Words): ReadGame {
  const { words } = written;
  const marks = asMarks(written);
  if (marks.kind !== "game") {
    const looksLikeNumbers = words.filter(isPinsOrMark).filter(isNumber).length >= words.length / 2;
    return looksLikeNumbers || isBallByBall(written, marks) ? asNumbers(written) : marks;
  }
  const isBeyondDoubt = !words.every(isNumber) || stateAfter(marks.rolls).over;
  return isBeyondDoubt ? marks : { ...marks, choice: { doubt: "joined-digits" } };
}

/** Among frames 10 is 1 then 0, but a short game with no X may have meant a strike. */
function amongFrames(written: Words): ReadGame {
  const { words } = written;
  const marks = asMarks(written);
  if (isBallByBall(written, marks)) {
    const index = words.findIndex((word) => !isOneBall(word));
    return { kind: "not-a-ball", word: words[index], place: index + 1 };
  }
  if (marks.kind !== "game" || stateAfter(marks.rolls).over) return marks;
  const mayBeStrike = words.includes("10") && !words.some((word) => /x/i.test(word));
  return mayBeStrike ? { ...marks, choice: { doubt: "ten" } } : marks;
}

/** Tells a number a ball from the marks of a score sheet, and reads the game. */
export function readWords(written: Words): ReadGame {
  const { words, isList } = written;
  const decimal = words.find((word) => !isMarks(word));
  if (!words.every(isOneBall))
    return decimal ? { kind: "unknown-word", word: decimal } : amongFrames(written);
  if (isList || decimal) return asNumbers(written);
  return words.every(isPinsOrMark) ? withTensInDoubt(written) : withDigitsInDoubt(written);
}
