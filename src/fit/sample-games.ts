// The few games that show whether a call was understood. They have no part in a verdict.
import { amongGutters } from "../bowling/possible-frames";
import type { Rolls } from "../bowling/rules";
import type { Twist } from "../twists/twists";

/** No mark, no zero and no neighbours that reach ten: nothing here tells right from wrong bowling. */
const OPEN_GAMES: readonly Rolls[] = [[3, 4, 2, 5], [1], [2, 1, 6, 2, 4]].map((pattern) =>
  Array.from({ length: 20 }, (_, ball) => pattern[ball % pattern.length]),
);

const ones = (frames: number): number[] => Array(2 * frames).fill(1);
const startingWith = (frames: number, ...balls: Rolls): Rolls => [...balls, ...ones(10 - frames)];
const endingWith = (frames: number, ...balls: Rolls): Rolls => [...ones(10 - frames), ...balls];

/** Every spot at which two notations differ is in one of these. They may raise a doubt, and settle none. */
const MARKED_GAMES: readonly Rolls[] = [
  startingWith(2, 6, 4, 3, 2),
  startingWith(2, 10, 3, 4),
  startingWith(3, 10, 10, 3, 4),
  startingWith(2, 10, 6, 4),
  startingWith(2, 0, 5, 3, 0),
  startingWith(3, 0, 10, 10, 0, 3),
  endingWith(2, 10, 3, 4),
  endingWith(1, 6, 4, 3),
  endingWith(1, 6, 4, 10),
  endingWith(1, 10, 3, 4),
  endingWith(1, 10, 3, 7),
  endingWith(1, 10, 0, 10),
  endingWith(1, 10, 10, 3),
  endingWith(2, 10, 10, 10, 0),
  endingWith(2, 10, 0, 10, 0),
  amongGutters(0, [[0, 0]]),
  Array(12).fill(10),
  [10, 8, 2, 7, 0, 10, 0, 9, 6, 4, 0, 3, 10, 10, 10, 7, 2],
];

export const SAMPLE_GAMES: readonly Rolls[] = [...OPEN_GAMES, ...MARKED_GAMES];

/** The games that choosing plays. Those of open frames come first. */
export interface SampleGames {
  readonly open: readonly Rolls[];
  readonly all: readonly Rolls[];
}

/** Their pins fall in the first ten balls, and no three make ten. So every twist scores them alike. */
const UNDER_ANY_TWIST: readonly Rolls[] = [[3, 1, 2, 4], [1], [2, 1, 5, 1, 2]].map((pattern) =>
  Array.from({ length: 20 }, (_, ball) => (ball < 10 ? pattern[ball % pattern.length] : 0)),
);

export const sampleGamesFor = (twist: Twist | undefined): SampleGames =>
  twist ? { open: UNDER_ANY_TWIST, all: UNDER_ANY_TWIST } : { open: OPEN_GAMES, all: SAMPLE_GAMES };
