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

/**
 * A finished game: these frames from position `start` (counted from 0), among gutter frames.
 * Any frame fits in the tenth: a mark there takes its fill balls from the frames that follow it,
 * and whatever is left over is dropped.
 */
export function gameWith(start: number, frames: readonly Rolls[]): Rolls {
  const rolls: number[] = [];
  for (let position = 0; position < FRAMES - 1; position++) {
    for (const pins of frames[position - start] ?? GUTTER) rolls.push(pins);
  }
  const tenth = rolls.length;
  for (let position = FRAMES - 1; rolls.length < tenth + 3; position++) {
    for (const pins of frames[position - start] ?? GUTTER) rolls.push(pins);
  }
  rolls.length = tenth + (rolls[tenth] + rolls[tenth + 1] >= PINS ? 3 : 2);
  return rolls;
}
