// What `watch` says of tests beyond red and green: which are wrong, and which prove nothing.
import { Unloadable } from "../attempt/errors";
import { glanceAt } from "../attempt/read-text";
import { Stopped } from "../languages/runner";
import type { Sandbox } from "../languages/sandbox";
import { TestsStopped } from "../languages/test-runner";
import { gradedExport } from "./graded-export";
import { wrongUnderTwist } from "./old-rules";
import type { OwnTests } from "./results";
import { Runs } from "./runs";
import { sortTests } from "./sort-tests";
import type { CodeSuite } from "./suite";

type Findings = Pick<OwnTests, "wrongTests" | "weakTests" | "failures">;

/** They hang on the tests and not on the scorer, so a save of the scorer alone reuses them. */
const latest = new WeakMap<Sandbox, { about: string; findings: Findings }>();

/** Undefined if there can be no grade. */
async function findingsOn(
  suite: CodeSuite,
  own: OwnTests,
  sandbox: Sandbox,
): Promise<Findings | undefined> {
  try {
    const { graded, name } = await gradedExport(suite, sandbox);
    const { twist } = suite.layout.choices;
    if (twist) {
      const wrong = await wrongUnderTwist(twist, suite, { graded, name }, own);
      return { failures: own.failures, wrongTests: [...wrong, ...(own.wrongTests ?? [])] };
    }
    const runs = new Runs(suite.runner, { graded, spec: suite.spec });
    const { wrongTests, flaky, hollow, ownFailures } = await sortTests(suite, runs, name, own);
    return {
      failures: ownFailures ?? own.failures,
      wrongTests: [...wrongTests, ...(own.wrongTests ?? [])],
      weakTests: [...flaky, ...hollow],
    };
  } catch (error) {
    if ([Unloadable, Stopped, TestsStopped].some((kind) => error instanceof kind)) return undefined;
    throw error;
  }
}

export async function scrutinised(
  suite: CodeSuite,
  own: OwnTests,
  sandbox: Sandbox,
): Promise<OwnTests> {
  const { absolute, layout } = suite;
  const about = JSON.stringify([absolute, layout.choices, layout.tests.map(glanceAt), own]);
  const known = layout.tests.length > 0 ? latest.get(sandbox) : undefined;
  const findings = known?.about === about ? known.findings : await findingsOn(suite, own, sandbox);
  if (findings) latest.set(sandbox, { about, findings });
  return { ...own, ...findings };
}
