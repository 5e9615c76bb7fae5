// The library for `import`. fast-check ships twice, and its two Arbitrary classes don't mix, so the
// generators are bundled again here, on the copy that an importer gets.
import type { Arbitrary } from "fast-check";
import * as generators from "./laws/arbitraries.js";

export { checkAttempt, referenceScore } from "./index.js";
export type { CheckOptions, Scorer, Verdict } from "./index.js";

type Generator<Value> = () => Arbitrary<Value>;

/** Legal finished games, rich in strikes, spares and zeros. They shrink towards the gutter game. */
export const finishedGames = generators.finishedGames as unknown as Generator<number[]>;

/** Legal games that are not over: from no ball at all to one ball short. */
export const unfinishedGames = generators.unfinishedGames as unknown as Generator<number[]>;

/** A legal game so far, and a ball that may not follow it. */
export const illegalBalls = generators.illegalBalls as unknown as Generator<{
  rolls: number[];
  ball: number;
}>;
