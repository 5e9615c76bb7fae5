import type { Rolls } from "../../bowling/rules";

interface SuppliedTest {
  readonly title: string;
  readonly opening: Rolls;
  /** How many gutter balls finish the game. */
  readonly misses: number;
  readonly score: number;
}

/** Every drill comes with the same tests, so that they say nothing of its slip. */
export const SUPPLIED_TESTS: readonly SuppliedTest[] = [
  { title: "scores a gutter game as 0", opening: [], misses: 20, score: 0 },
  { title: "adds up open frames", opening: [1, 1, 1, 1], misses: 16, score: 4 },
  { title: "gives a spare the next ball", opening: [5, 5, 3], misses: 17, score: 16 },
  { title: "gives a strike the next two balls", opening: [10, 3, 4], misses: 16, score: 24 },
];
