const FRAMES = 10;
const ALL_PINS = 10;

function frameScores(balls: readonly number[], framesLeft: number): number[] {
  if (framesLeft === 0) return [];
  const [first = 0, second = 0, third = 0] = balls;
  const isStrike = first === ALL_PINS;
  const isMark = isStrike || first + second === ALL_PINS;
  const later = frameScores(balls.slice(isStrike ? 1 : 2), framesLeft - 1);
  return [first + second + (isMark ? third : 0), ...later];
}

/** A game never changes, so any earlier one can be kept: undo costs nothing. */
export class BowlingGame {
  constructor(private readonly balls: readonly number[] = []) {}

  roll(pins: number): BowlingGame {
    return new BowlingGame([...this.balls, pins]);
  }

  score(): number {
    return frameScores(this.balls, FRAMES).reduce((total, score) => total + score, 0);
  }
}
