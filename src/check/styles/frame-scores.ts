import { sum } from "../../bowling/frames";
import { EVERY_FRAME, EVERY_TENTH } from "../../bowling/possible-frames";
import { FRAMES, PINS, type Rolls } from "../../bowling/rules";

/** The first two of each run of balls, each pair once. No bonus looks further ahead. */
const openings = (runs: readonly Rolls[]): Rolls[] => [
  ...new Map(runs.map(([first, second]) => [`${first} ${second}`, [first, second]])).values(),
];

const pointsOf = (frame: Rolls, later: Rolls): number =>
  sum(frame) === PINS ? sum([...frame, ...later].slice(0, 3)) : sum(frame);

/**
 * Works back from the tenth frame, keeping the balls that could come next.
 * @returns the frame from which on no legal game has these points, or undefined if one has
 */
export function impossibleFrame(points: readonly number[]): number | undefined {
  let later = openings(EVERY_TENTH.filter((balls) => sum(balls) === points[FRAMES - 1]));
  for (let number = FRAMES; ; number--) {
    if (later.length === 0) return number;
    if (number === 1) return undefined;
    const wanted = points[number - 2];
    const frames = EVERY_FRAME.filter((frame) => sum(frame) === Math.min(wanted, PINS));
    later = openings(
      frames.flatMap((frame) =>
        later.filter((next) => pointsOf(frame, next) === wanted).map((next) => [...frame, ...next]),
      ),
    );
  }
}
