import type { Scorer } from "bowling-kata";
import { bowlingScore } from "./bowling-score";
import { ALL_PINS, NUMBERS_PER_FRAME, START_OF_TENTH } from "./frames";
import { FEWEST_NUMBERS } from "./validate";

/** Writes balls down in the form that `bowlingScore` takes. It does no scoring of its own. */
export class Adapter implements Scorer {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    const place = this.rolls.length;
    const needsPadding =
      pins === ALL_PINS && place % NUMBERS_PER_FRAME === 0 && place < START_OF_TENTH;
    this.rolls.push(pins);
    if (needsPadding) this.rolls.push(0);
  }

  /** Balls not yet rolled count as misses, so the score makes sense mid-game too. */
  score(): number {
    const missing = Math.max(0, FEWEST_NUMBERS - this.rolls.length);
    return bowlingScore([...this.rolls, ...Array<number>(missing).fill(0)]);
  }
}
