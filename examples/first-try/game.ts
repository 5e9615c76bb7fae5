export class Game {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    let total = 0;
    for (let frame = 0, ball = 0; frame < 10; frame++) {
      const [first = 0, second = 0, third = 0] = this.rolls.slice(ball);
      const isSpare = first < 10 && first + second === 10;
      total += first + second + (isSpare ? third : 0);
      ball += first === 10 ? 1 : 2;
    }
    return total;
  }
}
