import { FRAMES, PINS, type Rolls } from "./rules";

export type FrameKind = "open" | "spare" | "strike" | "unfinished";

/** A frame as the scorecard has it. */
export interface Frame {
  /** 1 to 10. */
  readonly number: number;
  readonly kind: FrameKind;
  /** The balls in the frame's box: in the tenth, fill balls too. */
  readonly balls: Rolls;
  /** The bonus balls rolled so far. In the tenth they are its fill balls. */
  readonly bonus: Rolls;
  /** Bonus balls still to come. */
  readonly owed: number;
  /** Pins and bonus so far. */
  readonly points: number;
  /** The running total after this frame. */
  readonly total: number;
}

const BONUS_BALLS: Record<FrameKind, number> = { open: 0, unfinished: 0, spare: 1, strike: 2 };

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const isMark = (frame: Frame): boolean => BONUS_BALLS[frame.kind] > 0;

/** The kind of the frame that starts at `first`. */
export function kindAt(rolls: Rolls, first: number): FrameKind {
  if (rolls[first] === PINS) return "strike";
  if (first + 1 >= rolls.length) return "unfinished";
  return rolls[first] + rolls[first + 1] === PINS ? "spare" : "open";
}

/** The frames begun so far in a legal game. */
export function framesOf(rolls: Rolls): Frame[] {
  const frames: Frame[] = [];
  let total = 0;
  for (let first = 0; first < rolls.length && frames.length < FRAMES;) {
    const number = frames.length + 1;
    const kind = kindAt(rolls, first);
    const next = first + (kind === "strike" ? 1 : 2);
    const own = rolls.slice(first, next);
    const bonus = rolls.slice(next, next + BONUS_BALLS[kind]);
    const points = sum(own) + sum(bonus);
    total += points;
    const balls = number === FRAMES ? rolls.slice(first) : own;
    frames.push({
      number,
      kind,
      balls,
      bonus,
      owed: BONUS_BALLS[kind] - bonus.length,
      points,
      total,
    });
    first = next;
  }
  return frames;
}

/** The numbers that add up to a frame's points: [10, 3, 4] for a strike before 3 and 4. */
export function termsOf(frame: Frame): number[] {
  return isMark(frame) ? [PINS, ...frame.bonus] : [...frame.balls];
}
