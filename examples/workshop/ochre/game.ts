import { Frame } from "./frame";

export class BowlingGame {
  private current = new Frame(1);
  private readonly frames = [this.current];

  roll(pins: number): void {
    if (this.current.isClosed) this.startNextFrame();
    this.current.balls.push(pins);
  }

  score(): number {
    return this.frames.reduce(
      (total, frame) => total + frame.pins + frame.bonus,
      0,
    );
  }

  private startNextFrame(): void {
    const frame = new Frame(this.current.number + 1);
    this.current.next = frame;
    this.current = frame;
    this.frames.push(frame);
  }
}
