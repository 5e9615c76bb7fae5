/** Keeps no balls: each is added as it falls, once more for each mark that waits for it. */
export class BowlingGame {
  private total = 0;
  private frame = 1;
  private ballsInFrame = 0;
  private standing = 10;
  private extraOnNext = 0;
  private extraAfterNext = 0;

  roll(pins: number): void {
    this.total += pins * (1 + this.extraOnNext);
    this.extraOnNext = this.extraAfterNext;
    this.extraAfterNext = 0;
    if (this.frame < 10) this.advance(pins);
  }

  score(): number {
    return this.total;
  }

  private advance(pins: number): void {
    this.standing -= pins;
    this.ballsInFrame += 1;
    if (this.standing === 0) {
      this.extraOnNext += 1;
      if (this.ballsInFrame === 1) this.extraAfterNext += 1;
    }
    if (this.standing === 0 || this.ballsInFrame === 2) {
      this.frame += 1;
      this.ballsInFrame = 0;
      this.standing = 10;
    }
  }
}
