// The frames that a twist allows, and games made of them.
import type { Rolls } from "../bowling/rules";
import { cardOf } from "./card";
import { RULES, type Twist, type TwistRules } from "./twists";

/** A finished game as the balls of each frame, the last frame's fill balls included. */
export type Frames = readonly Rolls[];

/** Several times quicker than `flat`, which would be the greatest cost of making a twist's games. */
export const ballsIn = (frames: Frames): Rolls => ([] as number[]).concat(...frames);

interface PossibleFrames {
  readonly gutter: Rolls;
  /** Of any frame but the last. */
  readonly ordinary: readonly Rolls[];
  readonly last: readonly Rolls[];
}

/** Every way in which a frame that starts with these balls can go on, in a game of so many frames. */
function endingsOf(start: Rolls, rules: TwistRules): Rolls[] {
  const { frames, isOver, standing } = cardOf(start, rules);
  const isWhole =
    rules.frames === 1 ? isOver : frames.length > 0 && frames[0].kind !== "unfinished";
  if (isWhole) return [start];
  return [...Array(standing + 1).keys()].flatMap((pins) => endingsOf([...start, pins], rules));
}

const known = new Map<Twist, PossibleFrames>();

export function possibleFrames(twist: Twist): PossibleFrames {
  if (!known.has(twist)) {
    const ordinary = endingsOf([], RULES[twist]);
    const last = endingsOf([], { ...RULES[twist], frames: 1 });
    known.set(twist, { gutter: ordinary[0], ordinary, last });
  }
  return known.get(twist)!;
}

/** A game with these frames from this index on, and misses everywhere else. */
export function amongGutters(twist: Twist, at: number, frames: Frames): Frames {
  const { gutter } = possibleFrames(twist);
  return Array.from({ length: RULES[twist].frames }, (_, index) => frames[index - at] ?? gutter);
}
