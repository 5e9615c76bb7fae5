// Grades tests that are code, by running them with a stand-in in place of the learner's scorer.
import type { Progress } from "../check/play-stages";
import type { TestResult, TestsOutput } from "../languages/test-runner";
import type { Catcher, OwnTests, Remark, Sorted } from "./results";
import { Runs, testsIn, type Swapped } from "./runs";
import { sortTests } from "./sort-tests";
import type { CodeSuite } from "./suite";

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
  readonly shrinks?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

const catcherOf = ({ title, usage }: TestResult): Catcher => ({
  title,
  kind: usage.isProperty ? "property" : "example",
  games: usage.games,
  gamesAtOnce: usage.example.length,
  catches: [],
  overlooks: [],
  failedOn: new Map(),
});

/** @throws Unloadable or TestsStopped */
export async function gradeCode(
  suite: CodeSuite,
  swap: Swapped,
  { name, own, faults, shrinks, onProgress }: GradeTask,
): Promise<Sorted> {
  const runs = new Runs(suite.runner, swap);
  const { right, counting, ...sorted } = await sortTests(suite, runs, name, own);

  const catchers = new Map(counting.map((test) => [test, catcherOf(test)]));
  for (const [done, id] of faults.entries()) {
    if (counting.every(({ number }) => runs.givenUp.has(number))) break;
    onProgress?.({ stage: "running the tests on each fault", done, total: faults.length });
    const faulty = await runs.on({ standIn: id, shrinks });
    const red = turnedRed(counting, right, faulty);
    for (const [test, catcher] of catchers) {
      const { usage, status } = faulty.results[test.number] ?? {};
      if (faulty.unfinished.includes(test.number)) continue;
      if (red.includes(test)) {
        catcher.catches.push(id);
        catcher.failedOn!.set(id, usage?.example.at(-1));
      } else if (status === "passed" && usage.digest !== test.usage.digest)
        catcher.overlooks.push(id);
    }
  }

  const setAside = [...sorted.setAside];
  const stalled: Remark[] = [];
  for (const [number, reason] of runs.stalled) {
    const { title, name } = right.results[number];
    const remarks = runs.givenUp.has(number) ? setAside : stalled;
    remarks.push({ title, reason, place: suite.runner.placeOf({ name }) });
  }
  return {
    ...sorted,
    counted: counting.flatMap((test) => (runs.givenUp.has(test.number) ? [] : catchers.get(test)!)),
    setAside,
    stalled,
  };
}
