/** A source of chance, like `Math.random`: each call gives a number from 0 up to 1. */
export type Random = () => number;

/** How often a ball clears the pins, by how many are standing. It makes for an average in the 170s. */
const CHANCE_TO_CLEAR = [1, 0.85, 0.6, 0.5, 0.35, 0.3, 0.25, 0.25, 0.25, 0.3, 0.36];

/** Most misses are near misses: each further pin is left about half as often. */
const CHANCE_TO_LEAVE_ANOTHER = 0.55;

/** How many of the standing pins a league bowler's ball fells. */
export function pinfall(standing: number, random: Random): number {
  if (random() < CHANCE_TO_CLEAR[standing]) return standing;
  let left = 1;
  while (left < standing && random() < CHANCE_TO_LEAVE_ANOTHER) left++;
  return standing - left;
}
