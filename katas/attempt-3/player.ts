import type { Scorer } from "bowling-kata";
import { Frame, TenthFrame } from "./frame";

export const FRAMES = 10;
const FRAME_NUMBERS = Array.from({ length: FRAMES }, (_, index) => index + 1);

/** One bowler's line on the score sheet. */
export class Player implements Scorer {
  readonly frames: readonly Frame[] = FRAME_NUMBERS.map((number) =>
    number < FRAMES ? new Frame() : new TenthFrame(),
  );
  private framesCompleted = 0;

  constructor(readonly name: string = "Player") {}

  /** The frame that takes the next ball; undefined once the game is over. */
  get currentFrame(): Frame | undefined {
    return this.frames[this.framesCompleted];
  }

  roll(pins: number): void {
    const frame = this.currentFrame;
    if (!frame) throw new RangeError(`${this.name} has bowled all ${FRAMES} frames`);
    frame.roll(pins);
    if (frame.isComplete) this.framesCompleted++;
  }

  frameScores(): number[] {
    return this.frames.map((frame, index) => frame.score(() => this.ballsAfter(index)));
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
