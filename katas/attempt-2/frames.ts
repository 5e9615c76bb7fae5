export const ALL_PINS = 10;
export const FRAMES = 10;
export const NUMBERS_PER_FRAME = 2;
export const START_OF_TENTH = (FRAMES - 1) * NUMBERS_PER_FRAME;

/** Two numbers, or up to three in the tenth. */
export type Frame = readonly number[];

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

export const isStrike = ([first]: Frame): boolean => first === ALL_PINS;

export const isSpare = ([first, second]: Frame): boolean =>
  first < ALL_PINS && first + second === ALL_PINS;

/** The 0 after each strike gives every frame a fixed place, so there is no need to walk the list. */
export const firstNineFrames = (rolls: readonly number[]): Frame[] =>
  Array.from({ length: FRAMES - 1 }, (_, index) =>
    rolls.slice(index * NUMBERS_PER_FRAME, (index + 1) * NUMBERS_PER_FRAME),
  );

export const tenthFrame = (rolls: readonly number[]): Frame => rolls.slice(START_OF_TENTH);

export const toFrames = (rolls: readonly number[]): Frame[] => [
  ...firstNineFrames(rolls),
  tenthFrame(rolls),
];
