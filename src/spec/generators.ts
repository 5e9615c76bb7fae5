import fc, { type Arbitrary } from "fast-check";
import { PINS, START, advance, stateAfter, type Rolls } from "../bowling/rules";
import { Draws } from "./draws";

const LONGEST_GAME = 21;

/** Legal finished games, rich in strikes, spares and zeros. They shrink towards the gutter game. */
export function finishedGames(): Arbitrary<number[]> {
  // Clamping draws from beyond both ends is legal by construction, and favours misses and marks.
  return new Draws(LONGEST_GAME, 2 + PINS + 6).map((draws) => {
    const rolls: number[] = [];
    for (let state = START; !state.over; state = advance(state, rolls.at(-1)!)) {
      rolls.push(Math.min(Math.max(draws[rolls.length] - 2, 0), state.standing));
    }
    return rolls;
  });
}

/** Legal games that are not over: from no ball at all to one ball short. */
export function unfinishedGames(): Arbitrary<number[]> {
  return fc
    .tuple(finishedGames(), fc.nat(LONGEST_GAME - 1))
    .map(([rolls, length]) => rolls.slice(0, length % rolls.length));
}

/** The simplest ball of each way to be illegal after these rolls, and every ball above the pins standing. */
export function ballsIllegalAfter(rolls: Rolls): number[] {
  const { over, standing } = stateAfter(rolls);
  const lowest = over ? 0 : standing + 1;
  const tooMany = Array.from({ length: PINS + 2 - lowest }, (_, index) => lowest + index);
  return [...tooMany, -1, 0.5, NaN];
}

/** A legal game so far, and a ball that may not follow it. */
export function illegalBalls(): Arbitrary<{ rolls: number[]; ball: number }> {
  return fc
    .tuple(finishedGames(), fc.nat(LONGEST_GAME + 2), fc.nat(99), fc.nat(PINS - 1))
    .map(([game, length, choice, distance]) => {
      const rolls = game.slice(0, length);
      const balls = ballsIllegalAfter(rolls);
      const ball = balls[choice % balls.length];
      const isBeyondRange = ball < 0 || ball > PINS;
      if (isBeyondRange) return { rolls, ball: ball + Math.sign(ball) * distance };
      return { rolls, ball: Number.isInteger(ball) ? ball : ball + distance };
    });
}
