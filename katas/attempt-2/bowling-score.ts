import { ALL_PINS, FRAMES, isSpare, isStrike, sum, toFrames, type Frame } from "./frames";
import { validate } from "./validate";

export type FrameResult = number | "/" | "X";

export function calculateFrame(frame: Frame): FrameResult {
  if (isStrike(frame)) return "X";
  if (isSpare(frame)) return "/";
  return frame[0] + frame[1];
}

export function scoreCard(rolls: readonly number[]): FrameResult[] {
  validate(rolls);
  return toFrames(rolls).map(calculateFrame);
}

/** @param rolls 20 or 21 numbers, with a 0 after each strike of frames 1 to 9 */
export function bowlingScore(rolls: readonly number[]): number {
  validate(rolls);
  return sum(toFrames(rolls).map(pointsOf));
}

function pointsOf(frame: Frame, index: number, frames: readonly Frame[]): number {
  if (!isStrike(frame) && !isSpare(frame)) return frame[0] + frame[1];
  // The tenth holds its own bonus balls.
  if (index === FRAMES - 1) return sum(frame);
  const [next, afterNext] = ballsAfter(index, frames);
  return ALL_PINS + next + (isStrike(frame) ? afterNext : 0);
}

/** The 0 after a strike is no ball, so it must not be taken for a bonus. */
function ballsAfter(index: number, frames: readonly Frame[]): Frame {
  const next = frames[index + 1];
  const isPadded = isStrike(next) && index + 1 < FRAMES - 1;
  return isPadded ? [ALL_PINS, frames[index + 2][0]] : next;
}
