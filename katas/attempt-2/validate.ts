import { ALL_PINS, firstNineFrames, isSpare, isStrike, sum, toFrames, type Frame } from "./frames";

export const FEWEST_NUMBERS = 20;
const MOST_NUMBERS = 21;

const isPinCount = (pins: number): boolean => Number.isInteger(pins) && pins >= 0;

const hasPinsAfterStrike = (frame: Frame): boolean => isStrike(frame) && frame[1] !== 0;

/** A strike or a spare sets the pins up again, so whatever follows it is counted afresh. */
function isOverTen(frame: Frame): boolean {
  if (isStrike(frame)) return isOverTen(frame.slice(1));
  if (isSpare(frame)) return isOverTen(frame.slice(2));
  return sum(frame.slice(0, 2)) > ALL_PINS;
}

export function validate(rolls: readonly number[]): void {
  if (rolls.length < FEWEST_NUMBERS) {
    throw new RangeError(`A game needs at least ${FEWEST_NUMBERS} numbers, not ${rolls.length}`);
  }
  if (rolls.length > MOST_NUMBERS) {
    throw new RangeError(`A game has at most ${MOST_NUMBERS} numbers, not ${rolls.length}`);
  }
  if (!rolls.every(isPinCount)) {
    throw new RangeError("Every roll must be a whole number, and none may be negative");
  }
  if (toFrames(rolls).some(isOverTen)) {
    throw new RangeError(`A frame can't fell more than ${ALL_PINS} pins`);
  }
  if (firstNineFrames(rolls).some(hasPinsAfterStrike)) {
    throw new RangeError("A strike in frames 1 to 9 must be followed by a 0");
  }
}
