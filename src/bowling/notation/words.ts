import { PINS } from "../rules";
import type { Unreadable } from "./reading";

/** What a spare is worth, and whether a strike may stand there, depends on the balls before it. */
export type WrittenBall = number | "X" | "/";

/** A text cut up at its separators. */
export interface Words {
  readonly kind: "words";
  readonly words: readonly string[];
  /** The same words a frame at a time, where brackets, bars or semicolons mark the frames. */
  readonly frames?: readonly (readonly string[])[];
  /** Bare numbers in brackets are a list of balls, in which 11 can't be 1 then 1. */
  readonly isList: boolean;
}

// With a leading zero, as in 09, two digits are a frame.
const NUMBER = /^(0|-?[1-9]\d*|-?\d+\.\d+)$/;
const MARKS = /^[\dXFG/-]+$/i;
const BLANK_AFTER_A_BALL = /(?<![^ ,;["])(\d)"? ?[,;][ "]*[,;][ ,;"]*[^ ,;"\]]/;

export const isNumber = (word: string): boolean => NUMBER.test(word);

export const isMarks = (word: string): boolean => MARKS.test(word);

export const isOneBall = (word: string): boolean =>
  isNumber(word) || (isMarks(word) && word.length === 1);

export const isPinsOrMark = (word: string): boolean =>
  isOneBall(word) && (word.length === 1 || Number(word) === PINS);

/** A miss (-), a foul (F) and a gutter ball (G) all score 0. */
export function ballOf(word: string): WrittenBall {
  const mark = word.toUpperCase();
  if (mark === "X" || mark === "/") return mark;
  return isNumber(word) ? Number(word) || 0 : 0;
}

/** JSON has null where a sheet has an empty box. */
const wordsIn = (text: string): string[] =>
  text.split(/[ ,"]+/).filter((word) => word !== "" && word !== "null");

export function splitWords(text: string): Words | Unreadable {
  const [opened, closed] = ["[", "]"].map((bracket) => text.split(bracket).length - 1);
  if (opened !== closed) return { kind: "unpaired-bracket" };
  const groups = text
    .split(/[[\]|;]/)
    .map(wordsIn)
    .filter((group) => group.length > 0);
  const words = groups.flat();
  if (words.length === 0 && opened === 0) return { kind: "empty" };
  const unknown = words.find((word) => !isNumber(word) && !isMarks(word));
  if (unknown !== undefined) return { kind: "unknown-word", word: unknown };
  // To pass over an empty cell would move every later ball up by one.
  const blank = BLANK_AFTER_A_BALL.exec(text.replaceAll("null", ""));
  if (blank) return { kind: "blank-after", word: blank[1] };

  const marksFrames = groups.length > 1 && (opened > 1 || words.length > groups.length);
  return {
    kind: "words",
    words,
    frames: marksFrames ? groups : undefined,
    isList: opened > 0 && words.every(isNumber) && !/\[.*".*\]/.test(text),
  };
}
