import { FRAMES, PINS, stateAfter } from "../rules";
import { bowlBalls } from "./bowl";
import type { ReadGame } from "./reading";
import { ballOf, isOneBall, type Words } from "./words";

export const FEWEST_PADDED = 2 * FRAMES;
export const MOST_PADDED = 2 * FRAMES + 1;
const START_OF_TENTH = 2 * (FRAMES - 1);

/** The interview form: 20 or 21 numbers, with a 0 after each strike of frames 1 to 9. */
export function readPadded({ words }: Words): ReadGame {
  const stranger = words.find((word) => !isOneBall(word));
  if (stranger !== undefined) return { kind: "not-a-number", word: stranger };
  const count = words.length;
  if (count < FEWEST_PADDED) return { kind: "too-few", count };
  if (count > MOST_PADDED) return { kind: "too-many", count };

  const balls = words.map(ballOf);
  let reading = bowlBalls([]);
  for (let place = 0; place < count && reading.kind === "game"; place++) {
    const { rolls } = reading;
    const ball = balls[place];
    const isPadding = place < START_OF_TENTH && place % 2 === 1 && rolls.at(-1) === PINS;
    if (isPadding && ball !== 0) {
      if (typeof ball !== "number") return { kind: "not-a-number", word: words[place] };
      return { kind: "pins-in-padding", before: rolls, pins: ball };
    }
    // A list of fixed length has a 0 for the third ball of an open tenth.
    const isNoBall = ball === 0 && (isPadding || stateAfter(rolls).over);
    if (!isNoBall) reading = bowlBalls([ball], rolls);
  }
  return reading;
}
