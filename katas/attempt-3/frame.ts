export const ALL_PINS = 10;

const sum = (balls: readonly number[]): number => balls.reduce((total, pins) => total + pins, 0);

/** One turn at the pins: two balls, or one if it is a strike. */
export class Frame {
  private readonly rolled: number[] = [];

  get balls(): readonly number[] {
    return this.rolled;
  }

  get isStrike(): boolean {
    return this.balls[0] === ALL_PINS;
  }

  get isSpare(): boolean {
    return !this.isStrike && sum(this.balls.slice(0, 2)) === ALL_PINS;
  }

  get isComplete(): boolean {
    return this.isStrike || this.balls.length === 2;
  }

  get pinsStanding(): number {
    return ALL_PINS - sum(this.balls);
  }

  roll(pins: number): void {
    if (!Number.isInteger(pins) || pins < 0 || pins > this.pinsStanding) {
      throw new RangeError(`A ball can't fell ${pins} of ${this.pinsStanding} standing pins`);
    }
    this.rolled.push(pins);
  }

  /** A strike or a spare is worth three balls, counted from its first; an open frame, its own two. */
  score(laterBalls: readonly number[]): number {
    const ballsThatCount = this.isStrike || this.isSpare ? 3 : 2;
    return sum([...this.balls, ...laterBalls].slice(0, ballsThatCount));
  }
}

/** No frame follows the tenth, so it holds its own bonus balls. */
export class TenthFrame extends Frame {
  override get isComplete(): boolean {
    return this.balls.length === (this.isStrike || this.isSpare ? 3 : 2);
  }

  /** The pins are set up again whenever all ten are down. */
  override get pinsStanding(): number {
    return ALL_PINS - (sum(this.balls) % ALL_PINS);
  }
}
