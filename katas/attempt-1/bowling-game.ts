import type { Scorer } from "bowling-kata";

const FRAMES = 10;
const ALL_PINS = 10;

export class BowlingGame implements Scorer {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    let total = 0;
    let ball = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      if (this.isStrike(ball)) {
        total += ALL_PINS + this.pins(ball + 1) + this.pins(ball + 2);
        ball += 1;
      } else if (this.isSpare(ball)) {
        total += ALL_PINS + this.pins(ball + 2);
        ball += 2;
      } else {
        total += this.pins(ball) + this.pins(ball + 1);
        ball += 2;
      }
    }
    return total;
  }

  private isStrike(ball: number): boolean {
    return this.pins(ball) === ALL_PINS;
  }

  private isSpare(ball: number): boolean {
    return this.pins(ball) + this.pins(ball + 1) === ALL_PINS;
  }

  /** A ball not yet rolled adds nothing, so the score makes sense mid-game too. */
  private pins(ball: number): number {
    return this.rolls[ball] ?? 0;
  }
}
