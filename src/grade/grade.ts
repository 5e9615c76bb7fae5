import type { Spec } from "../laws/specs";
import { Unloadable } from "../runner/errors";
import type { AttemptPath } from "../runner/find/find-attempts";
import type { Choices } from "../runner/find/kata-json";
import { choicesFor, layoutOf } from "../runner/find/layout";
import { describeStop } from "../runner/node/accidents";
import { ChildStopped, type Sandbox } from "../runner/node/sandbox";
import { gradableFaults } from "./gradable-faults";
import { gradedExport } from "./graded-export";
import { NO_TESTS, didNotRun, runOnOwnCode } from "./own-tests";
import { ALSO_RIGHT, RIGHT, type Swap } from "./protocol";
import type { Grade, Miss, TestFailure } from "./results";
import { TESTS_SECONDS, TestProgram } from "./test-program";
import { roleOf } from "./test-role";

type Sorting = Pick<Grade, "wrongTests" | "setAside"> & { counting: number[]; idle: number[] };

/**
 * Runs the tests on right scorers, to learn which of them can say anything about a fault.
 * @throws Unloadable or ChildStopped
 */
async function sortTests(
  tests: TestProgram,
  swap: Omit<Swap, "standIn">,
  name: string,
  sandbox: Sandbox,
): Promise<Sorting> {
  const { results, broken } = await tests.run(sandbox, { swap: { ...swap, standIn: RIGHT } });
  if (broken.length > 0 && results.length === 0)
    throw new Unloadable(tests.describeBroken(broken[0]).message);
  // Tests that never reach the stand-in need not run again for every fault.
  const idle = results
    .filter(({ usage }) => !usage.called && !usage.touched)
    .map(({ number }) => number);
  const other = await tests.run(sandbox, { swap: { ...swap, standIn: ALSO_RIGHT }, omit: idle });
  const passing = new Set(
    other.results.filter(({ status }) => status === "passed").map(({ number }) => number),
  );

  const counting: number[] = [];
  const wrongTests: TestFailure[] = [];
  const setAside = broken.map((file) => ({
    title: tests.compiled.program.units[file.unit].path,
    reason: `can't be run: ${tests.describeBroken(file).message}`,
  }));
  for (const result of results.filter(({ status }) => status !== "skipped")) {
    const { number, title, error } = result;
    const role = roleOf(result, passing.has(number), name);
    if (role.kind === "counts") counting.push(number);
    else if (role.kind === "set-aside") setAside.push({ title, reason: role.reason });
    else wrongTests.push({ title, message: role.message, place: error && tests.placeOf(error) });
  }
  return { counting, idle, wrongTests, setAside };
}

/** Whether a test that counts fails on a fault. A hang or a crash is no catch, but a later test may be. */
async function isCaught(
  tests: TestProgram,
  swap: Swap,
  { counting, idle }: Pick<Sorting, "counting" | "idle">,
  sandbox: Sandbox,
): Promise<boolean> {
  try {
    const { results } = await tests.run(sandbox, { swap, omit: idle, stopAt: counting });
    return results.some(
      ({ number, error }) => error && error.kind !== "timeout" && counting.includes(number),
    );
  } catch (error) {
    if (!(error instanceof ChildStopped) || error.stop.reason === "overtime") throw error;
    const { phase, at } = error.stop;
    return (
      phase === "step" &&
      !idle.includes(at) &&
      isCaught(tests, swap, { counting, idle: [...idle, at] }, sandbox)
    );
  }
}

/**
 * Which faults the learner's tests would let through. Whatever they get wrong is a result, not a throw.
 * @param reveals whether to work out a game that shows each missed fault
 */
export async function gradeTests(
  { path, absolute }: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
  reveals: boolean = false,
): Promise<Grade> {
  let spec: Spec = flags.spec ?? "classic";
  let own = NO_TESTS;
  let tests: TestProgram | undefined;
  const ungraded = (problem: string): Grade => ({
    path,
    spec,
    own,
    problem,
    counted: 0,
    caught: [],
    missed: [],
    wrongTests: [],
    setAside: [],
  });
  try {
    sandbox.begin(TESTS_SECONDS);
    const choices = choicesFor(absolute, flags);
    spec = choices.spec ?? spec;
    tests = await TestProgram.of(layoutOf(absolute, choices));
    if (tests) own = await runOnOwnCode(tests, sandbox);
    if (!tests || own.status === "none")
      return ungraded(
        "There are no tests. Declare them with it() or test(), in a file such as game.test.ts.",
      );

    const { graded, name } = await gradedExport(tests, choices, sandbox);
    const { wrongTests, setAside, ...sorting } = await sortTests(
      tests,
      { graded, spec },
      name,
      sandbox,
    );
    const caught: string[] = [];
    const missed: Miss[] = [];
    const counted = sorting.counting.length;
    for (const { id, gap, reveal } of gradableFaults(spec, graded.kind)) {
      if (counted > 0 && (await isCaught(tests, { graded, spec, standIn: id }, sorting, sandbox)))
        caught.push(id);
      else missed.push({ id, gap, reveal: reveals && counted > 0 ? await reveal() : undefined });
    }
    const problem =
      counted === 0
        ? `No test that runs is both right and about ${name} alone, so none can catch a fault.`
        : undefined;
    return {
      path,
      spec,
      own,
      graded: name,
      counted,
      caught,
      missed,
      wrongTests,
      setAside,
      problem,
    };
  } catch (error) {
    if (error instanceof Unloadable) {
      if (!tests) own = didNotRun(error);
      return ungraded(error.message);
    }
    if (!(error instanceof ChildStopped) || !tests) throw error;
    const isPicking = error.stop.phase === "survey";
    return ungraded(
      (isPicking
        ? describeStop(error.stop, tests.compiled, TESTS_SECONDS)
        : tests.describeStop(error.stop)
      ).message,
    );
  } finally {
    sandbox.rest();
  }
}
