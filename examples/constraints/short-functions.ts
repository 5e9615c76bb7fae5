const FRAMES = 10;
const ALL_PINS = 10;

/** The balls from the start of one frame to the end of the game. */
type Balls = readonly number[];

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const isStrike = (balls: Balls): boolean => balls[0] === ALL_PINS;
const isSpare = (balls: Balls): boolean => !isStrike(balls) && balls[0] + balls[1] === ALL_PINS;
const earnsBonus = (balls: Balls): boolean => isStrike(balls) || isSpare(balls);

const frameScore = (balls: Balls): number => sum(balls.slice(0, earnsBonus(balls) ? 3 : 2));
const nextFrame = (balls: Balls): Balls => balls.slice(isStrike(balls) ? 1 : 2);

function framesOf(balls: Balls): Balls[] {
  const frames = [balls];
  while (frames.length < FRAMES) frames.push(nextFrame(frames[frames.length - 1]));
  return frames;
}

export class BowlingGame {
  private readonly balls: number[] = [];

  roll(pins: number): void {
    this.balls.push(pins);
  }

  score(): number {
    return sum(framesOf(this.balls).map(frameScore));
  }
}
