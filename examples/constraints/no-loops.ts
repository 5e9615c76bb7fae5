const FRAMES = 10;
const ALL_PINS = 10;

/** A game is worth its first frame, and the game that is left after it. */
function scoreOf(balls: readonly number[], framesLeft: number): number {
  if (framesLeft === 0) return 0;
  const [first = 0, second = 0, third = 0] = balls;
  const rest = (ballsUsed: number): number => scoreOf(balls.slice(ballsUsed), framesLeft - 1);
  if (first === ALL_PINS) return ALL_PINS + second + third + rest(1);
  if (first + second === ALL_PINS) return ALL_PINS + third + rest(2);
  return first + second + rest(2);
}

export class BowlingGame {
  private readonly balls: number[] = [];

  roll(pins: number): void {
    this.balls.push(pins);
  }

  score(): number {
    return scoreOf(this.balls, FRAMES);
  }
}
