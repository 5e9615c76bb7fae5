import { marksOf } from "../marks";
import { FRAMES, PINS, stateAfter, whyIllegal, type Rolls } from "../rules";
import type { ReadGame } from "./reading";
import type { WrittenBall } from "./words";

/** Balls that were written together, such as "8/" or [8, 2]. */
export interface Run {
  readonly word: string;
  readonly balls: readonly WrittenBall[];
}

/** Ten pins may be standing for a second ball too, after a miss. */
function isFreshRack(rolls: Rolls): boolean {
  return stateAfter(rolls).ball === 0 || /[X/]/.test(marksOf(rolls).at(-1)!);
}

function bowlOne(before: Rolls, ball: WrittenBall): ReadGame {
  const state = stateAfter(before);
  if (!state.over && ball === "/" && isFreshRack(before)) return { kind: "spare-first", before };
  if (!state.over && ball === "X" && !isFreshRack(before)) return { kind: "strike-second", before };
  const pins = ball === "X" ? PINS : ball === "/" ? state.standing : ball;
  const reason = whyIllegal(state, pins);
  if (reason) return { kind: "illegal", before, pins, reason };
  return { kind: "game", rolls: [...before, pins] };
}

/** Holds each written ball to the rules in turn. */
export function bowlBalls(balls: readonly WrittenBall[], before: Rolls = []): ReadGame {
  return balls.reduce<ReadGame>(
    (reading, ball) => (reading.kind === "game" ? bowlOne(reading.rolls, ball) : reading),
    { kind: "game", rolls: before },
  );
}

const isPaddedStrike = ([first, ...rest]: readonly WrittenBall[]): boolean =>
  (first === "X" || first === PINS) && rest.length === 1 && rest[0] === 0;

/**
 * As `bowlBalls`, but each run must end where a frame does, so that a ball left out is noticed.
 * The frame in play may be short, and the tenth may be written in pieces.
 */
export function bowlFrames(runs: readonly Run[]): ReadGame {
  if (runs.length === 1) return bowlBalls(runs[0].balls);
  let before: Rolls = [];
  for (const run of runs) {
    const { frame } = stateAfter(before);
    const balls = frame < FRAMES && isPaddedStrike(run.balls) ? [PINS] : run.balls;
    const reading = bowlBalls(balls, before);
    if (reading.kind !== "game") return reading;
    const end = stateAfter(reading.rolls);
    const isInPlay = run === runs.at(-1) && end.frame === frame;
    if (end.ball > 0 && end.frame < FRAMES && !isInPlay)
      return { kind: "not-a-frame", before, word: run.word };
    before = reading.rolls;
  }
  return { kind: "game", rolls: before };
}
