/** Keeps the balls in one list, and looks ahead in it for bonuses. */
export class BowlingGame {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    let total = 0;
    let ball = 0;
    for (let frame = 1; frame <= 10; frame++) {
      const first = this.pinsAt(ball);
      const second = this.pinsAt(ball + 1);
      if (first === 10) {
        total += 10 + second + this.pinsAt(ball + 2);
        ball += 1;
      } else if (first + second === 10) {
        total += 10 + this.pinsAt(ball + 2);
        ball += 2;
      } else {
        total += first + second;
        ball += 2;
      }
    }
    return total;
  }

  private pinsAt(ball: number): number {
    return ball < this.rolls.length ? this.rolls[ball] : 0;
  }
}
