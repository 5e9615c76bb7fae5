// Vitest's own runner, matchers and spies, without the server that would load the files.
import * as vitest from "@vitest/runner";
import type { Task, Test, VitestRunner, VitestRunnerConfig } from "@vitest/runner";
import { watchedWords, type RunnerWords } from "../watched-words";
import { SNAPSHOTS, type GroupRun, type RunGroup } from "./framework";

const TEST_MS = 5000;
const HOOK_MS = 10_000;

/** `expectTypeOf` does nothing when it runs, however its words are chained. */
const anyChain: unknown = new Proxy(() => undefined, {
  get: (_, key) => (key === "then" ? undefined : anyChain),
  apply: () => anyChain,
});

const configFor = (testTimeout: number): VitestRunnerConfig =>
  ({
    root: "/",
    setupFiles: [],
    tags: [],
    allowOnly: true,
    passWithNoTests: false,
    testTimeout,
    hookTimeout: HOOK_MS,
    maxConcurrency: 1,
    retry: 0,
    sequence: { hooks: "stack", setupFiles: "list", seed: 0 },
  }) as unknown as VitestRunnerConfig;

function wordsFor({ run, kits }: GroupRun, expect: object): RunnerWords {
  const { chai, spies } = kits.get("vitest");
  const { describe, suite, it, test, onTestFailed, onTestFinished } = vitest;
  const { beforeAll, beforeEach, afterAll, afterEach, aroundAll, aroundEach } = vitest;
  const vi = run.onlyThese("vi", {
    ...spies,
    fn: run.spying(spies.fn),
    spyOn: run.spying(spies.spyOn),
    mocked: (value: unknown) => value,
  });
  const declaring = { describe, suite, it, test, beforeAll, beforeEach, afterAll, afterEach };
  return {
    ...watchedWords(declaring, run, false),
    // @fast-check/vitest builds a `test` of its own from this.
    TestRunner: run.onlyThese("Vitest's TestRunner", {}),
    aroundAll,
    aroundEach,
    onTestFailed,
    onTestFinished,
    vi,
    vitest: vi,
    expect,
    chai,
    assert: chai.assert,
    should: chai.should,
    expectTypeOf: anyChain,
    assertType: anyChain,
  };
}

export const runGroup: RunGroup = async (given) => {
  const { run, kits, settings, loader } = given;
  const { createExpect, spies } = kits.get("vitest");
  const { expect, startTest, checkCount } = createExpect(vitest.getCurrentTest);
  expect.poll = () => run.unsupported("expect.poll()");
  for (const name of [...SNAPSHOTS, "toMatchFileSnapshot"])
    expect.extend({ [name]: () => run.unsupported(`${name}()`) });

  const numbers = new Map<Task, number>();
  const enter = (task: Task, outer: string[]): void => {
    const titles = [...outer, task.name];
    if (task.type === "suite") return task.tasks.forEach((inner) => enter(inner, titles));
    numbers.set(task, run.add(titles));
    if (run.omits(numbers.get(task)!)) task.mode = "skip";
  };
  const failOutside = ({ result }: Task, title: string): void =>
    result?.errors?.[0] && run.failOutside(title, result.errors[0]);

  const runner: VitestRunner = {
    config: configFor(Number(settings.timeout ?? TEST_MS)),
    importFile: () => loader.load(wordsFor(given, expect)),
    extendTaskContext: (context) => Object.assign(context, { expect }),
    onCollected([file]) {
      failOutside(file, "Declaring the tests");
      file.tasks.forEach((task) => enter(task, []));
    },
    onBeforeTryTask(test: Test) {
      run.start(numbers.get(test)!);
      for (const action of settings.mocks) spies[action]();
      startTest(test.fullTestName);
    },
    onAfterTryTask: checkCount,
    onAfterRunTask: (test: Test) =>
      run.end(
        numbers.get(test)!,
        test.result?.state === "pass" ? "passed" : "failed",
        test.result?.errors?.[0],
      ),
    onAfterRunSuite: (suite) => failOutside(suite, suite.fullTestName ?? "Outside any describe()"),
  };
  await vitest.startTests(["/tests"], runner).finally(spies.restoreAllMocks);
};
