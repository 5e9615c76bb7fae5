import { framesOf } from "../../bowling/frames";
import { marksOf } from "../../bowling/marks";
import { FRAMES, stateAfter, type Rolls } from "../../bowling/rules";
import { cardOf, type MarkedFrame } from "../../twists/card";
import { RULES, type Twist } from "../../twists/twists";

/** A legal game as it is drawn, under the usual rules or a twist's. */
export interface Sheet {
  /** Those that have been begun. */
  readonly frames: readonly MarkedFrame[];
  /** How many a whole game has. */
  readonly length: number;
  readonly ballsToARack: number;
  readonly score: number;
  readonly isOver: boolean;
}

const KEYS = {
  N: "N is a no-tap strike: 9 pins that count as 10.",
  T: "T is all ten pins with the third ball.",
};

export function sheetOf(rolls: Rolls, twist?: Twist): Sheet {
  if (twist) {
    const { frames: length, ballsToARack } = RULES[twist];
    return { ...cardOf(rolls, RULES[twist]), length, ballsToARack };
  }
  const frames = framesOf(rolls).map((frame) => ({ ...frame, marks: marksOf(frame.balls) }));
  const score = frames.at(-1)?.total ?? 0;
  return { frames, length: FRAMES, ballsToARack: 2, score, isOver: stateAfter(rolls).over };
}

/** Explains the marks on it that a bowler may not know. */
export const keysTo = ({ frames }: Sheet): string[] =>
  Object.entries(KEYS).flatMap(([mark, key]) =>
    frames.some(({ marks }) => marks.includes(mark)) ? key : [],
  );
