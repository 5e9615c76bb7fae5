export class Frame {
  readonly balls: number[] = [];
  next?: Frame;

  constructor(readonly number: number) {}

  get pins(): number {
    return this.balls.reduce((total, pins) => total + pins, 0);
  }

  get isStrike(): boolean {
    return this.balls[0] === 10;
  }

  get isSpare(): boolean {
    return !this.isStrike && this.pins === 10;
  }

  /** The tenth stays open, to take its fill balls. */
  get isClosed(): boolean {
    return (
      this.number < 10 && (this.isStrike || this.balls.length === 2)
    );
  }

  get bonus(): number {
    if (!this.next) return 0;
    if (this.isSpare) return this.next.balls[0];
    if (!this.isStrike) return 0;
    if (this.next.isStrike && this.next.next)
      return this.next.pins + this.next.next.pins;
    const [first, second = 0] = this.next.balls;
    return first + second;
  }
}
