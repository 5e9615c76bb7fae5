export const ALL_PINS = 10;

/** One turn at the pins: two balls, or one if it is a strike. */
export class Frame {
  private readonly rolled: number[] = [];
  protected felled = 0;

  get balls(): readonly number[] {
    return this.rolled;
  }

  get isStrike(): boolean {
    return this.balls[0] === ALL_PINS;
  }

  get isSpare(): boolean {
    return !this.isStrike && this.balls.length > 1 && this.balls[0] + this.balls[1] === ALL_PINS;
  }

  get isComplete(): boolean {
    return this.isStrike || this.balls.length === 2;
  }

  get pinsStanding(): number {
    return ALL_PINS - this.felled;
  }

  roll(pins: number): void {
    if (!Number.isInteger(pins) || pins < 0 || pins > this.pinsStanding) {
      throw new RangeError(`A ball can't fell ${pins} of ${this.pinsStanding} standing pins`);
    }
    this.rolled.push(pins);
    this.felled += pins;
  }

  /** A strike or a spare is worth three balls, so it borrows those that it lacks. */
  get bonusBalls(): number {
    return this.isStrike || this.isSpare ? 3 - this.balls.length : 0;
  }

  /** @param laterBalls is asked only by a frame that has earned a bonus */
  score(laterBalls: () => readonly number[]): number {
    if (this.bonusBalls === 0) return this.felled;
    return laterBalls()
      .slice(0, this.bonusBalls)
      .reduce((total, pins) => total + pins, this.felled);
  }
}

/** No frame follows the tenth, so it holds its own bonus balls. */
export class TenthFrame extends Frame {
  override get isComplete(): boolean {
    return this.balls.length === (this.isStrike || this.isSpare ? 3 : 2);
  }

  /** The pins are set up again whenever all ten are down. */
  override get pinsStanding(): number {
    return ALL_PINS - (this.felled % ALL_PINS);
  }
}
