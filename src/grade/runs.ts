import { NO_TEST, TestsStopped } from "../languages/test-runner";
import type { TestResult, TestRunner, TestsOutput } from "../languages/test-runner";
import { isRight, type Swap } from "../stand-ins/swap";

export type Swapped = Pick<Swap, "graded" | "spec" | "twist">;

/** What differs from one run to the next. */
type Turn = Pick<Swap, "standIn" | "luck" | "shrinks" | "replay">;

const ENDLESS = "never finishes (an endless loop?)";

/** Each wait for a test that does not finish takes seconds, so a grade affords only a few. */
const MOST_WAITS = 3;

/** Runs the tests on one stand-in after another, and keeps track of those that do not finish. */
export class Runs {
  /** By number, what each test did when it last failed to finish. */
  readonly stalled = new Map<number, string>();
  /** Those of them that are not run again. */
  readonly givenUp = new Set<number>();
  /** Tests that never reach the stand-in. */
  idle: readonly number[] = [];
  mostScores = Number.MAX_SAFE_INTEGER;
  private waits = 0;
  private count = 0;

  constructor(
    private readonly runner: TestRunner,
    private readonly swap: Swapped,
  ) {}

  /**
   * @param leftOut further tests not to run
   * @param unfinished the tests that have failed to finish on this stand-in so far
   */
  async on(
    turn: Turn,
    leftOut: readonly number[] = [],
    unfinished: number[] = [],
  ): Promise<TestsOutput & { unfinished: number[] }> {
    const omit = [...this.idle, ...this.givenUp, ...leftOut, ...unfinished];
    const isOnRight = isRight(turn.standIn);
    const stall = (number: number, what: string, wasWaitedFor: boolean): void => {
      unfinished.push(number);
      this.stalled.set(number, `${what} on a ${isOnRight ? "right" : "faulty"} scorer`);
      if (isOnRight || (wasWaitedFor && ++this.waits >= MOST_WAITS)) this.givenUp.add(number);
    };
    try {
      const { mostScores } = this;
      const swap = { ...this.swap, ...turn, mostScores };
      const output = await this.runner.run({ swap, omit });
      for (const { number, error, usage } of testsIn(output)) {
        if (usage.asked > mostScores) stall(number, ENDLESS, false);
        else if (error?.kind === "timeout") stall(number, "runs out of time", true);
      }
      this.count = Math.max(this.count, output.results.length);
      return { ...output, unfinished };
    } catch (error) {
      const test = error instanceof TestsStopped ? error.test : undefined;
      if (!test || omit.includes(test.number)) throw error;
      stall(test.number, test.isEndless ? ENDLESS : "ends its process", true);
      return this.on(turn, leftOut, unfinished);
    }
  }

  /** Runs just these tests once more, and gives the new result of each that ran. */
  async again<Test extends Pick<TestResult, "number">>(
    tests: readonly Test[],
    turn: Turn,
  ): Promise<Map<Test, TestResult>> {
    if (tests.length === 0) return new Map();
    const others = [...Array(this.count).keys()].filter(
      (number) => !tests.some((test) => test.number === number),
    );
    const results = testsIn(await this.on(turn, others));
    const hasRun = ({ number }: Test): boolean =>
      number in results && results[number].status !== "skipped";
    return new Map(tests.filter(hasRun).map((test) => [test, results[test.number]]));
  }
}

export const testsIn = ({ results }: TestsOutput): TestResult[] =>
  results.filter(({ number }) => number !== NO_TEST);
