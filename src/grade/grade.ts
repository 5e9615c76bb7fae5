import { parse } from "node:path";
import type { Progress } from "../check/play-stages";
import { Unloadable } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import type { Choices } from "../attempt/kata-json";
import { choicesFor } from "../attempt/choices";
import type { Sandbox } from "../languages/sandbox";
import { lackingIn } from "./games";
import { gradableFaults } from "./gradable-faults";
import { gradeCode } from "./grade-code";
import { gradedExport } from "./graded-export";
import { nextTests, redundantAmong } from "./next-tests";
import { gradeFeatures } from "./own-features";
import { NO_TESTS, didNotRun, runOnOwnCode, runOwnTests } from "./own-tests";
import type { Grade, OwnTests } from "./results";
import { hasCode, suiteOf, testsNotRunIn, type Suite } from "./suite";
import { Stopped } from "../languages/runner";
import { TESTS_SECONDS, TestsStopped } from "../languages/test-runner";

type Marks = Omit<Grade, "path" | "spec" | "twist" | "own"> & { own?: OwnTests };

export interface GradeOptions {
  /** The ids of the faults to try, if not all. */
  readonly only?: readonly string[];
  /** Whether properties shrink the games on which they catch a fault. */
  readonly shrinks?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

const NO_TESTS_YET =
  "There are no tests. Write some in a file such as game.test.ts or test_game.py, or write a .feature file.";

const NOT_UNDER_A_TWIST =
  "A grade does not apply to a twist: the known mistakes are mistakes under the usual rules.";

export const ungraded = (problem: string): Marks => ({
  problem,
  counted: 0,
  caught: [],
  missed: [],
  next: [],
  wrongTests: [],
  setAside: [],
  stalled: [],
  flaky: [],
  hollow: [],
  generated: [],
  catchers: [],
  lacking: [],
  redundant: [],
});

/** Tests may never reach the scorer's file, and import others instead, such as those built from it. */
function importedInstead(
  imported: readonly string[],
  path: string,
): { twin?: string; advice?: string } {
  if (imported.length === 0 || imported.includes(path)) return {};
  return {
    twin: imported.find((other) => parse(other).name === parse(path).name),
    advice: `The scorer was found in ${path}, but the tests import ${imported[0]}. If that holds it too, add: --entry ${imported[0]}`,
  };
}

/** @throws Unloadable, Stopped or TestsStopped */
async function marksOf(
  suite: Suite,
  own: OwnTests,
  sandbox: Sandbox,
  options: GradeOptions,
): Promise<Marks> {
  const { only, ...task } = options;
  const { runner, spec, layout } = suite;
  const swapped = hasCode(suite) ? await gradedExport(suite, sandbox) : undefined;
  sandbox.begin(TESTS_SECONDS);
  const { twin, advice = "" } = swapped?.file
    ? importedInstead(runner!.imported, swapped.file)
    : {};
  if (twin && !layout.isNamed) {
    const built = await suiteOf(suite.absolute, { ...layout.choices, entry: twin }, sandbox);
    const marks = await marksOf(built, own, sandbox, options).finally(() =>
      built.runner?.close?.(),
    );
    return { ...marks, graded: `${marks.graded} in ${twin}` };
  }
  const faults = gradableFaults(spec, swapped?.graded).filter(
    ({ id }) => only?.includes(id) ?? true,
  );
  const ids = faults.map(({ id }) => id);
  const parts = [await gradeFeatures(suite, faults)];
  if (swapped && hasCode(suite)) {
    const { graded, name } = swapped;
    parts.unshift(await gradeCode(suite, { graded, spec }, { ...task, name, own, faults: ids }));
  }

  const counted = parts.flatMap((part) => part.counted);
  const caught = ids.filter((id) => counted.some(({ catches }) => catches.includes(id)));
  const missed = faults.filter(({ id }) => !caught.includes(id));
  return {
    problem:
      counted.length === 0
        ? `No test counts, so none can catch a fault. ${advice}`.trim()
        : undefined,
    graded: swapped?.name,
    counted: counted.length,
    caught,
    missed: missed.map(({ id, cause }) => ({
      id,
      cause,
      wasPlayed: counted.some(({ overlooks }) => overlooks.includes(id)),
    })),
    lacking: lackingIn(counted.flatMap(({ games }) => games)),
    catchers: counted,
    own: { ...own, failures: parts[0].ownFailures ?? own.failures },
    flaky: parts.flatMap((part) => part.flaky),
    hollow: parts.flatMap((part) => part.hollow),
    generated: parts.flatMap((part) => part.generated),
    next: counted.length === 0 ? [] : nextTests(missed, spec, swapped),
    wrongTests: parts.flatMap((part) => part.wrongTests),
    setAside: parts.flatMap((part) => part.setAside),
    stalled: parts.flatMap((part) => part.stalled),
    redundant: redundantAmong(counted),
  };
}

/** Which faults the learner's tests would let through. Whatever they get wrong is a result, not a throw. */
export async function gradeTests(
  { path, absolute }: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
  options: GradeOptions = {},
): Promise<Grade> {
  let [choices, own] = [flags, NO_TESTS];
  let suite: Suite | undefined;
  const gradeOf = (marks: Marks): Grade => ({
    path,
    spec: choices.spec ?? "classic",
    twist: choices.twist,
    own,
    ...marks,
  });
  try {
    choices = choicesFor(absolute, flags);
    if (choices.twist) {
      own = await runOwnTests({ path, absolute }, flags, sandbox);
      return gradeOf({ ...ungraded(NOT_UNDER_A_TWIST), wrongTests: own.wrongTests ?? [] });
    }
    sandbox.begin(TESTS_SECONDS);
    suite = await suiteOf(absolute, choices, sandbox);
    if (!suite.language.tests && suite.features.length === 0)
      return gradeOf(ungraded(testsNotRunIn(suite.language)));
    own = await runOnOwnCode(suite, sandbox);
    if (own.status === "none")
      return gradeOf(
        ungraded(own.notes?.length ? "There is no test that runs here." : NO_TESTS_YET),
      );
    return gradeOf(await marksOf(suite, own, sandbox, options));
  } catch (error) {
    if (error instanceof TestsStopped) return gradeOf(ungraded((await error.describe()).message));
    if (!(error instanceof Unloadable || error instanceof Stopped)) throw error;
    if (!suite) own = didNotRun(error);
    return gradeOf(ungraded(error.message));
  } finally {
    suite?.runner?.close?.();
    sandbox.rest();
  }
}
