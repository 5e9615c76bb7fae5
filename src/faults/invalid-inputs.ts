import { FRAMES, PINS, type Rolls } from "../bowling/rules";

/** A way for the interview's padded list to be invalid. As a fault, it is the one that gets through. */
export interface InvalidInput {
  readonly id: string;
  /** Completes "No test covers …". */
  readonly gap: string;
  readonly example: Rolls;
  isIn(padded: Rolls): boolean;
}

const TENTH = 2 * (FRAMES - 1);
const zeros = (count: number): number[] => Array<number>(count).fill(0);
const pairsOf = (padded: Rolls): Rolls[] =>
  Array.from({ length: FRAMES - 1 }, (_, frame) => padded.slice(2 * frame, 2 * frame + 2));

function hasFrameOverTen(padded: Rolls): boolean {
  const [first, second, third] = padded.slice(TENTH);
  const racks = [...pairsOf(padded), [first, second], first === PINS ? [second, third] : []];
  return padded.some((pins) => pins > PINS) || racks.some(([a, b]) => a < PINS && a + b > PINS);
}

export const INVALID_INPUTS: readonly InvalidInput[] = [
  {
    id: "too-few-accepted",
    gap: "a list of fewer than 20 numbers",
    example: zeros(19),
    isIn: ({ length }) => length < 20,
  },
  {
    id: "too-many-accepted",
    gap: "a list of more than 21 numbers",
    example: zeros(22),
    isIn: ({ length }) => length > 21,
  },
  {
    id: "negative-in-list-accepted",
    gap: "a list with a negative number",
    example: [-1, ...zeros(19)],
    isIn: (padded) => padded.some((pins) => pins < 0),
  },
  {
    id: "frame-over-ten-in-list-accepted",
    gap: "a list with a frame of more than 10 pins",
    example: [5, 6, ...zeros(18)],
    isIn: hasFrameOverTen,
  },
  {
    id: "pins-after-strike-accepted",
    gap: "a list with anything but 0 after a strike",
    example: [10, 1, ...zeros(18)],
    isIn: (padded) => pairsOf(padded).some(([a, b = 0]) => a === PINS && b !== 0),
  },
];

/** The balls of a padded list: without the number that follows each strike of frames 1 to 9. */
export const withoutPadding = (padded: Rolls): number[] => [
  ...pairsOf(padded).flatMap((pair) => (pair[0] === PINS ? [PINS] : pair)),
  ...padded.slice(TENTH),
];
