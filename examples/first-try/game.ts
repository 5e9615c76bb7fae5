export class Game {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    let total = 0;
    for (let frame = 0, ball = 0; frame < 10; frame++) {
      const isStrike = this.pins(ball, 1) === 10;
      const isSpare = this.pins(ball, 2) === 10;
      if (isStrike) total += 10 + this.pins(ball + 1, 1);
      else if (isSpare) total += 10 + this.pins(ball + 2, 1);
      else total += this.pins(ball, 2);
      ball += isStrike ? 1 : 2;
    }
    return total;
  }

  private pins(from: number, count: number): number {
    const balls = this.rolls.slice(from, from + count);
    return balls.reduce((sum, pins) => sum + pins, 0);
  }
}
