export class Frame {
  readonly balls: number[] = [];
  next?: Frame;

  get pins(): number {
    return this.balls.reduce((total, pins) => total + pins, 0);
  }

  get isStrike(): boolean {
    return this.balls[0] === 10;
  }

  get isOver(): boolean {
    return this.isStrike || this.balls.length === 2;
  }

  get bonus(): number {
    const { next } = this;
    if (!next || this.pins < 10) return 0;
    if (!this.isStrike) return next.balls[0];
    if (!next.isStrike) return next.pins;
    return next.pins + (next.next?.pins ?? 0);
  }
}
