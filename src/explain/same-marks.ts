import fc from "fast-check";
import { START, advance, type Rolls } from "../bowling/rules";

/**
 * A game with the same strikes and spares in the same frames, and other pins for the other balls.
 * @param choose the pins for the ball at `index`, below `limit`. It is not asked about a mark.
 */
export function withSameMarks(
  rolls: Rolls,
  choose: (index: number, limit: number, earlier: Rolls) => number,
): Rolls {
  const game: number[] = [];
  let [theirs, ours] = [START, START];
  for (const [index, pins] of rolls.entries()) {
    game.push(pins === theirs.standing ? ours.standing : choose(index, ours.standing, game));
    [theirs, ours] = [advance(theirs, pins), advance(ours, game[index])];
  }
  return game;
}

/** So many games with the same marks and other pins. They are the same whatever the check's seed. */
export function othersWithSameMarks(rolls: Rolls, keepsZeros: boolean, count: number): Rolls[] {
  const chances = fc.array(fc.nat(2519), { minLength: rolls.length, maxLength: rolls.length });
  return fc.sample(fc.noBias(chances), { seed: 1, numRuns: count }).map((chance) =>
    withSameMarks(rolls, (ball, limit) => {
      if (!keepsZeros) return chance[ball] % limit;
      // Where zeros are what matters, none may be added either.
      return rolls[ball] === 0 ? 0 : Math.min(1 + (chance[ball] % 8), limit - 1);
    }),
  );
}

/** In the order in which a teacher would pick them. */
export const PLAIN_PINS = [3, 4, 2, 5, 6, 7, 8, 9, 1];

/**
 * Versions of a game, the plainest first, in which as few balls as can be are alike.
 * @param staysZero whether the ball at an index is to be a miss
 */
export const withDistinctBalls = (rolls: Rolls, staysZero: (index: number) => boolean): Rolls[] =>
  PLAIN_PINS.map((_, skipped) => {
    const choices = [...PLAIN_PINS.slice(skipped), ...PLAIN_PINS.slice(0, skipped)];
    return withSameMarks(rolls, (index, limit, earlier) => {
      if (staysZero(index)) return 0;
      // A pin is left for the next ball, and a spare's two balls must both be new.
      const legal = choices.filter((pins) => pins < limit && (pins < 9 || staysZero(index + 1)));
      const isSpare = limit === 10 && rolls[index] + rolls[index + 1] === 10;
      const isNew = (pins: number): boolean =>
        !earlier.includes(pins) && !(isSpare && [...earlier, pins].includes(10 - pins));
      return legal.find(isNew) ?? legal[0] ?? 0;
    });
  });
