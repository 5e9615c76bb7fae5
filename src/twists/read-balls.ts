import { LONGEST_TEXT } from "../bowling/notation/read-game";
import { PINS, type Rolls } from "../bowling/rules";
import { cardOf } from "./card";
import type { TwistRules } from "./twists";

const PINS_OF_MARKS: Record<string, number> = { X: PINS, N: 9, T: PINS, "-": 0, "10": PINS };

const HOW_TO_WRITE =
  'Write a number for each ball, as in "10 3 4", or a word for each frame, as in "X 3/"';

/** A game under a twist, as numbers or as marks; or why it can't be read, as a sentence with no stop. */
export function readBalls(text: string, rules: TwistRules): Rolls | string {
  if (text.length > LONGEST_TEXT)
    return `It is longer than any game, at over ${LONGEST_TEXT} characters`;
  const words = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\p{Pd}/gu, "-")
    .split(/[\s,;|[\]]+/)
    .filter(Boolean);
  const rolls: number[] = [];
  for (const [index, word] of words.entries()) {
    const marks = word === "10" ? [word] : [...word];
    for (const mark of marks) {
      const pins =
        mark === "/" ? cardOf(rolls, rules).standing : (PINS_OF_MARKS[mark] ?? Number(mark));
      if (Number.isNaN(pins)) return `"${word}" is neither a ball nor a frame. ${HOW_TO_WRITE}`;
      rolls.push(pins);
      const { illegal, frames } = cardOf(rolls, rules);
      if (illegal) return `In "${word}", ${illegal}`;
      // A / on a first ball would be read as a strike, and an X on a second as a spare.
      if (/[XNT/]/.test(mark) && frames.at(-1)!.marks.at(-1) !== mark)
        return `In "${word}", ball ${rolls.length} can't be ${mark} under these rules`;
    }
    const frame = cardOf(rolls, rules).frames.at(-1)!;
    const isOneFrame =
      frame.balls.length === marks.length &&
      (frame.kind !== "unfinished" || index === words.length - 1);
    if (marks.length > 1 && !isOneFrame)
      return `"${word}" is not one whole frame under these rules. ${HOW_TO_WRITE}`;
  }
  return rolls.length > 0 ? rolls : `There is no ball in it. ${HOW_TO_WRITE}`;
}
