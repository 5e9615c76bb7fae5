export const ALL_PINS = 10;
export const FRAMES = 10;
export const NUMBERS_PER_FRAME = 2;
export const START_OF_TENTH = (FRAMES - 1) * NUMBERS_PER_FRAME;

/** Two numbers, or up to three in the tenth. */
export type Frame = readonly number[];

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

export const isStrike = (frame: Frame): boolean => frame[0] === ALL_PINS;

export const isSpare = (frame: Frame): boolean =>
  !isStrike(frame) && frame[0] + frame[1] === ALL_PINS;

/** The 0 after each strike gives every frame a fixed place, so there is no need to walk the balls. */
export function toFrames(rolls: readonly number[]): Frame[] {
  const frames: Frame[] = [];
  for (let start = 0; start < START_OF_TENTH; start += NUMBERS_PER_FRAME) {
    frames.push([rolls[start], rolls[start + 1]]);
  }
  return [...frames, rolls.slice(START_OF_TENTH)];
}
