const FRAMES = 10;
const ALL_PINS = 10;

export class Game {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    let total = 0;
    let first = 0;
    for (let frame = 0; frame < FRAMES; frame++) {
      if (this.isSpare(first)) {
        total += ALL_PINS + this.pinsAt(first + 2);
        first += 2;
      } else if (this.isStrike(first)) {
        total += ALL_PINS + this.twoBallsFrom(first + 1);
        first += 1;
      } else {
        total += this.twoBallsFrom(first);
        first += 2;
      }
    }
    return total;
  }

  private isSpare(first: number): boolean {
    return this.twoBallsFrom(first) === ALL_PINS;
  }

  private isStrike(first: number): boolean {
    return this.pinsAt(first) === ALL_PINS;
  }

  private twoBallsFrom(index: number): number {
    return this.pinsAt(index) + this.pinsAt(index + 1);
  }

  private pinsAt(index: number): number {
    return this.rolls[index] ?? 0;
  }
}
