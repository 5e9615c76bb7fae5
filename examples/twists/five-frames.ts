const FRAMES = 5;
const ALL_PINS = 10;

/** The length of the game is said once, and no frame needs to know that it is the last. */
export class BowlingGame {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    let total = 0;
    let first = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      const isStrike = this.pinsFrom(first, 1) === ALL_PINS;
      const isMark = isStrike || this.pinsFrom(first, 2) === ALL_PINS;
      total += this.pinsFrom(first, isMark ? 3 : 2);
      first += isStrike ? 1 : 2;
    }
    return total;
  }

  private pinsFrom(first: number, balls: number): number {
    return this.rolls.slice(first, first + balls).reduce((sum, pins) => sum + pins, 0);
  }
}
