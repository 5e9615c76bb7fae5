import { FRAMES, PINS, START, advance, type Rolls, type RuleState } from "./rules";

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

/** Games are built here and copied out: a list that grows by push takes twice the memory. */
const workbench: number[] = Array.from({ length: 24 }, () => 0);

/**
 * A finished game: these frames from position `start` (counted from 0), among gutter frames.
 * Any frame fits in the tenth: a mark there takes its fill balls from the frames that follow it,
 * and whatever is left over is dropped.
 */
export function gameWith(start: number, frames: readonly Rolls[]): Rolls {
  let length = 0;
  let tenth = Infinity;
  for (let position = 0; length < tenth + 3; position++) {
    if (position === FRAMES - 1) tenth = length;
    const frame =
      position >= start && position - start < frames.length ? frames[position - start] : GUTTER;
    for (let ball = 0; ball < frame.length; ball++) workbench[length++] = frame[ball];
  }
  return workbench.slice(0, tenth + (workbench[tenth] + workbench[tenth + 1] >= PINS ? 3 : 2));
}
