import { FRAMES, PINS, explainIllegality, firstIllegalBall, type Rolls } from "./rules";

/** The score of balls known to be legal. Mid-game it is the pins and bonuses so far. */
export function scoreOf(rolls: Rolls): number {
  let total = 0;
  let first = 0;
  for (let frame = 0; frame < FRAMES && first < rolls.length; frame++) {
    const isStrike = rolls[first] === PINS;
    const twoBalls = rolls[first] + (rolls[first + 1] ?? 0);
    total += isStrike || twoBalls === PINS ? twoBalls + (rolls[first + 2] ?? 0) : twoBalls;
    first += isStrike ? 1 : 2;
  }
  return total;
}

/**
 * The score of any game, finished or not. Mid-game it is the pins and bonuses so far.
 * @throws RangeError if a ball breaks the rules
 */
export function referenceScore(rolls: Rolls): number {
  const illegal = firstIllegalBall(rolls);
  if (!illegal) return scoreOf(rolls);
  const { index, reason, state } = illegal;
  throw new RangeError(
    `Ball ${index + 1} (frame ${state.frame}) can't be ${rolls[index]}: ` +
      `${explainIllegality(reason, state)}.`,
  );
}
