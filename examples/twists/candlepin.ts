const FRAMES = 10;
const ALL_PINS = 10;

/** Every frame is now worth three balls: its own, and a bonus for each that it did not need. */
export class BowlingGame {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    let total = 0;
    let first = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      total += this.pinsFrom(first, 3);
      first += this.ballsInFrameAt(first);
    }
    return total;
  }

  private ballsInFrameAt(first: number): number {
    if (this.pinsFrom(first, 1) === ALL_PINS) return 1;
    return this.pinsFrom(first, 2) === ALL_PINS ? 2 : 3;
  }

  private pinsFrom(first: number, balls: number): number {
    return this.rolls.slice(first, first + balls).reduce((sum, pins) => sum + pins, 0);
  }
}
