const FRAMES = 10;
const ALL_PINS = 10;
const PINS_FOR_A_STRIKE = 9;

/** The new rule is about what a ball is worth, so it goes where balls come in. Scoring is untouched. */
export class BowlingGame {
  private readonly rolls: number[] = [];
  private isFullRack = true;

  roll(pins: number): void {
    const isStrike = this.isFullRack && pins >= PINS_FOR_A_STRIKE;
    this.rolls.push(isStrike ? ALL_PINS : pins);
    this.isFullRack = isStrike || !this.isFullRack;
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
