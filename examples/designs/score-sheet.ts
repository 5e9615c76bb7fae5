const sum = (balls: number[]): number => balls.reduce((total, pins) => total + pins, 0);

/** Writes each ball into its frame, as on a paper score sheet. */
export class BowlingGame {
  private readonly frames: number[][] = [[]];

  roll(pins: number): void {
    const frame = this.frames[this.frames.length - 1];
    frame.push(pins);
    const isFull = frame[0] === 10 || frame.length === 2;
    if (isFull && this.frames.length < 10) this.frames.push([]);
  }

  score(): number {
    return sum(this.frames.map((frame, index) => sum(frame) + this.bonusFor(index)));
  }

  private bonusFor(index: number): number {
    if (index >= 9) return 0;
    const frame = this.frames[index];
    const next = this.frames[index + 1] ?? [];
    const afterNext = this.frames[index + 2] ?? [];
    if (frame[0] === 10) {
      return next.length >= 2 ? next[0] + next[1] : sum(next) + sum(afterNext.slice(0, 1));
    }
    return sum(frame) === 10 ? sum(next.slice(0, 1)) : 0;
  }
}
