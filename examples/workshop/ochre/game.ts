import { Frame } from "./frame";

export class BowlingGame {
  private current = new Frame();
  private readonly frames = [this.current];

  roll(pins: number): void {
    if (this.current.isOver) this.startNextFrame();
    this.current.balls.push(pins);
  }

  /** Fill balls land in frames past the tenth: a bonus, no more. */
  score(): number {
    return this.frames
      .slice(0, 10)
      .reduce((total, frame) => total + frame.pins + frame.bonus, 0);
  }

  private startNextFrame(): void {
    const frame = new Frame();
    this.current.next = frame;
    this.current = frame;
    this.frames.push(frame);
  }
}
