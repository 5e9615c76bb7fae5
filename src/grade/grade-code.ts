// Grades tests that are code, by running them with a stand-in in place of the learner's scorer.
import { Unloadable } from "../runner/errors";
import { ChildStopped, type Sandbox } from "../runner/node/sandbox";
import {
  ALSO_RIGHT,
  NO_TEST,
  RIGHT,
  type Swap,
  type TestResult,
  type TestsOutput,
} from "./protocol";
import type { OwnTests, Sorted, TestFailure } from "./results";
import { failureOf } from "./test-failure";
import type { TestProgram } from "./test-program";
import { roleOf } from "./test-role";

/** Runs the tests on one stand-in after another. A test that does not finish is not run again. */
class Runs {
  /** By number, with what each did. Waiting for it on every fault would take minutes. */
  readonly stuck = new Map<number, string>();
  /** Tests that never reach the stand-in. */
  idle: readonly number[] = [];

  constructor(
    private readonly tests: TestProgram,
    private readonly swap: Omit<Swap, "standIn">,
    private readonly sandbox: Sandbox,
  ) {}

  async on(standIn: string): Promise<TestsOutput> {
    const omit = [...this.idle, ...this.stuck.keys()];
    const scorer = [RIGHT, ALSO_RIGHT].includes(standIn) ? "a right scorer" : "a faulty scorer";
    try {
      const output = await this.tests.run(this.sandbox, { swap: { ...this.swap, standIn }, omit });
      for (const { number, error } of output.results)
        if (error?.kind === "timeout" && number !== NO_TEST)
          this.stuck.set(number, `runs out of time on ${scorer}`);
      return output;
    } catch (error) {
      if (!(error instanceof ChildStopped)) throw error;
      const { phase, at, reason } = error.stop;
      if (phase !== "step" || at === NO_TEST || omit.includes(at)) throw error;
      const what = reason === "hang" ? "never finishes (an endless loop?)" : "ends its process";
      this.stuck.set(at, `${what} on ${scorer}`);
      return this.on(standIn);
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

/**
 * @param name the graded export's
 * @throws Unloadable or ChildStopped
 */
export async function gradeCode(
  tests: TestProgram,
  swap: Omit<Swap, "standIn">,
  { name, own, faults }: { name: string; own: OwnTests; faults: readonly string[] },
  sandbox: Sandbox,
): Promise<Sorted> {
  const runs = new Runs(tests, swap, sandbox);
  const right = await runs.on(RIGHT);
  if (right.broken.length > 0 && right.results.length === 0)
    throw new Unloadable(tests.describeBroken(right.broken[0]).message);
  const ran = right.results.filter(
    ({ status, number }) => status !== "skipped" && !runs.stuck.has(number),
  );
  runs.idle = ran
    .filter(({ usage, number }) => number !== NO_TEST && !usage.called && !usage.touched)
    .map(({ number }) => number);
  const other = testsIn(await runs.on(ALSO_RIGHT));

  const counting: TestResult[] = [];
  const wrongTests: TestFailure[] = [];
  const setAside: Sorted["setAside"][number][] = right.broken.map((file) => ({
    title: tests.compiled.program.units[file.unit].path,
    reason: `can't be run: ${tests.describeBroken(file).message}`,
  }));
  for (const result of ran.filter(({ number }) => !runs.stuck.has(number))) {
    const failure = failureOf(result, tests);
    const role = roleOf(result, name, {
      passesOnTheOther: other[result.number]?.status === "passed",
      failsByItself:
        tests.isTestFile(failure.place?.file) &&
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
    else wrongTests.push({ ...failure, message: role.message });
  }

  const catches = new Map(counting.map((test) => [test, [] as string[]]));
  for (const id of faults) {
    if (counting.every(({ number }) => runs.stuck.has(number))) break;
    for (const test of turnedRed(counting, right, await runs.on(id))) catches.get(test)!.push(id);
  }
  for (const [number, reason] of runs.stuck) {
    const { title, name } = right.results[number];
    setAside.push({ title, reason, place: tests.placeOf({ name }) });
  }
  const counted = counting
    .filter(({ number }) => !runs.stuck.has(number))
    .map((test) => ({ title: test.title, catches: catches.get(test)! }));
  return { counted, wrongTests, setAside };
}
