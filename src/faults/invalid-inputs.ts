import { FRAMES, PINS, type Rolls } from "../bowling/rules";

/** A way for the interview's padded list to be invalid. As a fault, it is the one that gets through. */
interface InvalidInput {
  readonly id: string;
  /** Completes "No test covers …". */
  readonly gap: string;
  /** Completes "It must refuse …". */
  readonly what: string;
  /** Lists that have nothing else wrong, the plainest first. */
  readonly examples: readonly Rolls[];
  isIn(padded: Rolls): boolean;
}

const TENTH = 2 * (FRAMES - 1);
const zeros = (count: number): number[] => Array<number>(count).fill(0);

/** A list of gutter balls, but for these, which start at this frame. */
const withFrame = (frame: number, ...balls: number[]): number[] =>
  zeros(2 * FRAMES).toSpliced(2 * (frame - 1), balls.length, ...balls);

const inFrames = (last: number, ...balls: number[]): number[][] =>
  Array.from({ length: last }, (_, index) => withFrame(index + 1, ...balls));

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
    what: "fewer than 20 numbers",
    examples: [zeros(19), zeros(18), []],
    isIn: ({ length }) => length < 20,
  },
  {
    id: "too-many-accepted",
    gap: "a list of more than 21 numbers",
    what: "more than 21 numbers",
    examples: [zeros(22), withFrame(10, 10, 10, 10, 0), zeros(30)],
    isIn: ({ length }) => length > 21,
  },
  {
    id: "negative-in-list-accepted",
    gap: "a list with a negative number",
    what: "a negative",
    examples: [...inFrames(10, -1, 0), ...inFrames(10, 3, -1), withFrame(10, 6, 4, -1)],
    isIn: (padded) => padded.some((pins) => pins < 0),
  },
  {
    id: "frame-over-ten-in-list-accepted",
    gap: "a list with a frame of more than 10 pins",
    what: "a frame over 10",
    examples: [...inFrames(10, 6, 5), ...inFrames(9, 11, 0), ...inFrames(9, 0, 11)],
    isIn: hasFrameOverTen,
  },
  {
    id: "pins-after-strike-accepted",
    gap: "a list with anything but 0 after a strike",
    what: "anything but 0 after a strike",
    examples: [...inFrames(9, 10, 3), ...inFrames(9, 10, 10)],
    isIn: (padded) => pairsOf(padded).some(([a, b = 0]) => a === PINS && b !== 0),
  },
];

/** The balls of a padded list: without the number that follows each strike of frames 1 to 9. */
export const withoutPadding = (padded: Rolls): number[] => [
  ...pairsOf(padded).flatMap((pair) => (pair[0] === PINS ? [PINS] : pair)),
  ...padded.slice(TENTH),
];
