import { FRAMES, PINS, type Rolls } from "../bowling/rules";
import type { Flaw } from "./fault";

/** A frame as seen by a scorer that walks a list of balls. */
export interface Look {
  /** 1 to 10, or beyond for a walk that does not stop there. */
  readonly frame: number;
  readonly strike: boolean;
  readonly spare: boolean;
  /** The balls from the frame's first on. */
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly rolls: Rolls;
  readonly first: number;
}

/** A frame's points; with a second number, how many balls to move on; false leaves it to the rules. */
export type Quirk = (look: Look) => number | readonly [points: number, balls: number] | false;

interface Manner {
  /** What a ball past the end of the list counts as. NaN is what `undefined` does to a sum. */
  readonly missing?: number;
  /** Whether it goes on until the balls run out, rather than for ten frames. */
  readonly endless?: boolean;
}

function walkTotal(rolls: Rolls, quirk: Quirk, { missing = 0, endless }: Manner = {}): number {
  let total = 0;
  for (let frame = 1, first = 0; endless ? first < rolls.length : frame <= FRAMES; frame++) {
    const a = rolls[first] ?? missing;
    const b = rolls[first + 1] ?? missing;
    const c = rolls[first + 2] ?? missing;
    const d = rolls[first + 3] ?? missing;
    const strike = a === PINS;
    const spare = !strike && a + b === PINS;
    const quirky = quirk({ frame, strike, spare, a, b, c, d, rolls, first });
    if (typeof quirky === "object") {
      total += quirky[0];
      first += quirky[1];
    } else {
      total += quirky !== false ? quirky : strike || spare ? a + b + c : a + b;
      first += strike ? 1 : 2;
    }
  }
  return total;
}

/** The usual walk over the balls, with one quirk. */
export const walk = (quirk: Quirk, manner?: Manner): Flaw => ({
  total: (rolls) => walkTotal(rolls, quirk, manner),
});

/** A quirk that loses its place among the balls: with and without a guard for the end of the list. */
export const strayingWalk = (quirk: Quirk): [Flaw, Flaw] => [
  walk(quirk, { missing: NaN }),
  walk(quirk),
];

export const byTheRules: Quirk = () => false;
