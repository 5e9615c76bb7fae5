import { FRAMES, PINS, START, advance, stateAfter, type Rolls, type RuleState } from "./rules";

export const GUTTER: Rolls = [0, 0];
export const STRIKE: Rolls = [PINS];

function waysToFinishFrame(state: RuleState, frame: number): Rolls[] {
  if (state.over || state.frame > frame) return [[]];
  return Array.from({ length: state.standing + 1 }, (_, pins) =>
    waysToFinishFrame(advance(state, pins), frame).map((rest) => [pins, ...rest]),
  ).flat();
}

/** The 66 ways to bowl one of frames 1 to 9. */
export const EVERY_FRAME: readonly Rolls[] = waysToFinishFrame(START, 1);

/** The 241 ways to bowl the tenth. */
export const EVERY_TENTH: readonly Rolls[] = waysToFinishFrame({ ...START, frame: FRAMES }, FRAMES);

/**
 * A finished game: these frames from position `start` (counted from 0), among gutter frames.
 * Any frame fits in the tenth: a mark there takes its fill balls from the frames that follow it,
 * and whatever is left over is dropped.
 */
export function amongGutters(start: number, frames: readonly Rolls[]): number[] {
  const balls: number[] = [];
  let tenth = 0;
  for (let position = 0; position < FRAMES + 2; position++) {
    if (position === FRAMES - 1) tenth = balls.length;
    const frame = position < start ? GUTTER : (frames[position - start] ?? GUTTER);
    for (let ball = 0; ball < frame.length; ball++) balls.push(frame[ball]);
  }
  const hasFillBall = balls[tenth] + balls[tenth + 1] >= PINS;
  return balls.slice(0, tenth + (hasFillBall ? 3 : 2));
}

/** The game played out: `next` pins on the next ball, then gutter balls. */
export function playedOut(rolls: Rolls, next: number = 0): Rolls {
  const game = [...rolls];
  for (let state = stateAfter(rolls); !state.over; state = advance(state, game.at(-1)!)) {
    game.push(game.length === rolls.length ? next : 0);
  }
  return game;
}
