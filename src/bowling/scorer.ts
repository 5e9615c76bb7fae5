/** One game of ten-pin bowling: told each ball in turn, and asked for the score. */
export interface Scorer {
  roll(pins: number): void;
  score(): number;
}
