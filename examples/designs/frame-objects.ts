/** A frame is told of every later ball, and keeps those that it has earned. */
class Frame {
  private readonly balls: number[] = [];
  private bonus = 0;
  private ballsOwed = 0;

  get pins(): number {
    return this.balls.reduce((total, pins) => total + pins, 0);
  }

  get isOver(): boolean {
    return this.balls.length === 2 || this.pins === 10;
  }

  get score(): number {
    return this.pins + this.bonus;
  }

  roll(pins: number): void {
    this.balls.push(pins);
    if (this.pins === 10) this.ballsOwed = this.balls.length === 1 ? 2 : 1;
  }

  offerBonus(pins: number): void {
    if (this.ballsOwed > 0) {
      this.bonus += pins;
      this.ballsOwed -= 1;
    }
  }
}

export class BowlingGame {
  private readonly frames: Frame[] = [new Frame()];

  roll(pins: number): void {
    for (const frame of this.frames) frame.offerBonus(pins);
    const current = this.frames[this.frames.length - 1];
    if (!current.isOver) current.roll(pins);
    if (current.isOver && this.frames.length < 10) this.frames.push(new Frame());
  }

  score(): number {
    return this.frames.reduce((total, frame) => total + frame.score, 0);
  }
}
