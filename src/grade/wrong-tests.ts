import { Unloadable } from "../attempt/errors";
import { Stopped } from "../languages/runner";
import type { Sandbox } from "../languages/sandbox";
import { TestsStopped } from "../languages/test-runner";
import { gradeCode } from "./grade-code";
import { gradedExport } from "./graded-export";
import type { OwnTests, TestFailure } from "./results";
import type { CodeSuite } from "./suite";

/** The first part of a grade: the tests that a right scorer fails. None, if there can be no grade. */
export async function wrongTestsIn(
  suite: CodeSuite,
  own: OwnTests,
  sandbox: Sandbox,
): Promise<readonly TestFailure[]> {
  try {
    const { graded, name } = await gradedExport(suite, sandbox);
    const task = { name, own, faults: [] };
    return (await gradeCode(suite, { graded, spec: suite.spec }, task)).wrongTests;
  } catch (error) {
    if ([Unloadable, Stopped, TestsStopped].some((kind) => error instanceof kind)) return [];
    throw error;
  }
}
