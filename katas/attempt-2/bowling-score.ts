import {
  firstNineFrames,
  isSpare,
  isStrike,
  sum,
  tenthFrame,
  toFrames,
  type Frame,
} from "./frames";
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
  const frames = [...firstNineFrames(rolls).map(withoutPadding), tenthFrame(rolls)];
  return sum(frames.map((_, index) => pointsOfFirstFrame(frames.slice(index).flat())));
}

/** The 0 after a strike is no ball, so it must not be taken for a bonus. */
function withoutPadding(frame: Frame): Frame {
  return isStrike(frame) ? frame.slice(0, 1) : frame;
}

/** A strike or a spare is worth three balls, counted from its first; an open frame, its own two. */
function pointsOfFirstFrame(balls: readonly number[]): number {
  const ballsThatCount = isStrike(balls) || isSpare(balls) ? 3 : 2;
  return sum(balls.slice(0, ballsThatCount));
}
