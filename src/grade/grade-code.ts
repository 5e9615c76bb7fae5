// Grades tests that are code, by running them with a stand-in in place of the learner's scorer.
import type { Progress } from "../check/play-stages";
import { Unloadable } from "../attempt/errors";
import { ALSO_RIGHT, RIGHT, type Swap } from "../stand-ins/swap";
import { NO_TEST, type TestResult } from "../languages/test-runner";
import type { OwnTests, Remark, Sorted, TestFailure } from "./results";
import { failureOf } from "./test-failure";
import { roleOf } from "./test-role";
import { TestsStopped, type TestRunner, type TestsOutput } from "../languages/test-runner";
import type { CodeSuite } from "./suite";

type Swapped = Pick<Swap, "graded" | "spec">;

const ENDLESS = "never finishes (an endless loop?)";

/** Each wait for a test that does not finish takes seconds, so a grade affords only a few. */
const MOST_WAITS = 3;

/** Runs the tests on one stand-in after another, and keeps track of those that do not finish. */
class Runs {
  /** By number, what each test did when it last failed to finish. */
  readonly stalled = new Map<number, string>();
  /** Those of them that are not run again. */
  readonly givenUp = new Set<number>();
  /** Tests that never reach the stand-in. */
  idle: readonly number[] = [];
  mostScores = Number.MAX_SAFE_INTEGER;
  private waits = 0;

  constructor(
    private readonly runner: TestRunner,
    private readonly swap: Swapped,
  ) {}

  /** @param unfinished the tests that have failed to finish on this stand-in so far */
  async on(
    standIn: string,
    unfinished: number[] = [],
  ): Promise<TestsOutput & { unfinished: number[] }> {
    const omit = [...this.idle, ...this.givenUp, ...unfinished];
    const isRight = [RIGHT, ALSO_RIGHT].includes(standIn);
    const stall = (number: number, what: string, wasWaitedFor: boolean): void => {
      unfinished.push(number);
      this.stalled.set(number, `${what} on a ${isRight ? "right" : "faulty"} scorer`);
      if (isRight || (wasWaitedFor && ++this.waits >= MOST_WAITS)) this.givenUp.add(number);
    };
    try {
      const { mostScores } = this;
      const swap = { ...this.swap, standIn, mostScores };
      const output = await this.runner.run({ swap, omit });
      for (const { number, error, usage } of testsIn(output)) {
        if (usage.asked > mostScores) stall(number, ENDLESS, false);
        else if (error?.kind === "timeout") stall(number, "runs out of time", true);
      }
      return { ...output, unfinished };
    } catch (error) {
      const test = error instanceof TestsStopped ? error.test : undefined;
      if (!test || omit.includes(test.number)) throw error;
      stall(test.number, test.isEndless ? ENDLESS : "ends its process", true);
      return this.on(standIn, unfinished);
    }
  }
}

const testsIn = ({ results }: TestsOutput): TestResult[] =>
  results.filter(({ number }) => number !== NO_TEST);

/** The tests that a fault turns red. A hook that fails takes its tests with it. */
function turnedRed(
  counting: readonly TestResult[],
  right: TestsOutput,
  faulty: TestsOutput,
): TestResult[] {
  const results = testsIn(faulty);
  // If a file or block throws as it is declared, the numbers shift: the titles say what was lost.
  const isShifted = results.length !== testsIn(right).length;
  const hasFailedHook =
    faulty.results.length - results.length > right.results.length - testsIn(right).length;
  return counting.filter(({ number, title }) => {
    const result = isShifted ? results.find((it) => it.title === title) : results[number];
    return !result || result.status === "failed" || (result.status === "skipped" && hasFailedHook);
  });
}

interface GradeTask {
  /** The graded export's. */
  readonly name: string;
  readonly own: OwnTests;
  readonly faults: readonly string[];
  readonly onProgress?: (progress: Progress) => void;
}

/** @throws Unloadable or TestsStopped */
export async function gradeCode(
  suite: CodeSuite,
  swap: Swapped,
  { name, own, faults, onProgress }: GradeTask,
): Promise<Sorted> {
  const { runner } = suite;
  const runs = new Runs(runner, swap);
  const right = await runs.on(RIGHT);
  if (right.broken.length > 0 && right.results.length === 0)
    throw new Unloadable(right.broken[0].message);
  const ran = right.results.filter(
    ({ status, number }) => status !== "skipped" && !runs.givenUp.has(number),
  );
  // Most endless loops ask for scores, so they can be ended at once instead of waited for.
  runs.mostScores = 1000 + 10 * Math.max(0, ...ran.map(({ usage }) => usage.asked));
  runs.idle = ran
    .filter(({ usage, number }) => number !== NO_TEST && !usage.called && !usage.touched)
    .map(({ number }) => number);
  const other = testsIn(await runs.on(ALSO_RIGHT));

  const counting: TestResult[] = [];
  const wrongTests: TestFailure[] = [];
  const setAside: Remark[] = right.broken.map(({ file, message }) => ({
    title: file,
    reason: `can't be run: ${message}`,
  }));
  for (const result of ran.filter(({ number }) => !runs.givenUp.has(number))) {
    const failure = failureOf(result, suite);
    const role = roleOf(result, name, {
      passesOnTheOther: other[result.number]?.status === "passed",
      failsByItself:
        runner.isTestFile(failure.place?.file) &&
        own.failures.some(({ title }) => title === result.title),
    });
    if (role.kind === "counts") counting.push(result);
    else if (role.kind === "set-aside")
      setAside.push({
        title: result.title,
        reason: failure.illegal
          ? `has a generator that makes illegal games (${failure.illegal})`
          : role.reason,
      });
    else wrongTests.push({ ...failure, message: role.message, isBroken: role.kind === "broken" });
  }

  const catches = new Map(counting.map((test) => [test, [] as string[]]));
  for (const [done, id] of faults.entries()) {
    if (counting.every(({ number }) => runs.givenUp.has(number))) break;
    onProgress?.({ stage: "running the tests on each fault", done, total: faults.length });
    const faulty = await runs.on(id);
    for (const test of turnedRed(counting, right, faulty))
      if (!faulty.unfinished.includes(test.number)) catches.get(test)!.push(id);
  }
  const stalled: Remark[] = [];
  for (const [number, reason] of runs.stalled) {
    const { title, name } = right.results[number];
    const remark = { title, reason, place: runner.placeOf({ name }) };
    (runs.givenUp.has(number) ? setAside : stalled).push(remark);
  }
  const counted = counting
    .filter(({ number }) => !runs.givenUp.has(number))
    .map((test) => ({ title: test.title, catches: catches.get(test)! }));
  return { counted, wrongTests, setAside, stalled };
}
