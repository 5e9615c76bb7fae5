import type { Scorer } from "bowling-kata";
import { Frame, TenthFrame } from "./frame";

export const FRAMES = 10;

/** One bowler's line on the score sheet. */
export class Player implements Scorer {
  readonly frames: readonly Frame[] = [
    ...Array.from({ length: FRAMES - 1 }, () => new Frame()),
    new TenthFrame(),
  ];

  constructor(readonly name: string = "Player") {}

  /** The frame that takes the next ball; undefined once the game is over. */
  get currentFrame(): Frame | undefined {
    return this.frames.find((frame) => !frame.isComplete);
  }

  roll(pins: number): void {
    const frame = this.currentFrame;
    if (!frame) throw new RangeError(`${this.name} has bowled all ${FRAMES} frames`);
    frame.roll(pins);
  }

  frameScores(): number[] {
    return this.frames.map((frame, index) => frame.score(this.ballsAfter(index)));
  }

  score(): number {
    return this.frameScores().reduce((total, points) => total + points);
  }

  /** A bonus never reaches further than two frames. */
  private ballsAfter(index: number): number[] {
    const [next, afterNext] = this.frames.slice(index + 1);
    return [...(next?.balls ?? []), ...(afterNext?.balls ?? [])];
  }
}
