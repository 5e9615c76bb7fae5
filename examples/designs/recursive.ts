/** Scores the first frame, and leaves the other balls to the frames that remain. */
function scoreFrom(frame: number, balls: number[]): number {
  const [first = 0, second = 0, third = 0] = balls;
  if (frame === 10) {
    const hasFillBall = first === 10 || first + second === 10;
    return hasFillBall ? first + second + third : first + second;
  }
  if (first === 10) return 10 + second + third + scoreFrom(frame + 1, balls.slice(1));
  const bonus = first + second === 10 ? third : 0;
  return first + second + bonus + scoreFrom(frame + 1, balls.slice(2));
}

export class BowlingGame {
  private readonly balls: number[] = [];

  roll(pins: number): void {
    this.balls.push(pins);
  }

  score(): number {
    return scoreFrom(1, this.balls);
  }
}
