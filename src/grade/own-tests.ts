import { Unloadable } from "../runner/errors";
import type { AttemptPath } from "../runner/find/find-attempts";
import type { Choices } from "../runner/find/kata-json";
import { choicesFor, layoutOf } from "../runner/find/layout";
import { ChildStopped, type Sandbox } from "../runner/node/sandbox";
import type { OwnTests } from "./results";
import { TESTS_SECONDS, TestProgram } from "./test-program";

export const NO_TESTS: OwnTests = {
  status: "none",
  passed: 0,
  skipped: 0,
  failures: [],
  hasOnly: false,
};

export const didNotRun = ({ message, place }: Pick<OwnTests, "message" | "place">): OwnTests => ({
  ...NO_TESTS,
  status: "did-not-run",
  message,
  place,
});

export async function runOnOwnCode(tests: TestProgram, sandbox: Sandbox): Promise<OwnTests> {
  try {
    const { results, hasOnly, broken } = await tests.run(sandbox);
    if (broken.length > 0) return didNotRun(tests.describeBroken(broken[0]));
    const failures = results.flatMap(({ title, error }) =>
      error ? [{ title, message: error.message, place: tests.placeOf(error) }] : [],
    );
    const skipped = results.filter(({ status }) => status === "skipped").length;
    const passed = results.length - skipped - failures.length;
    const counts = { passed, skipped, failures, hasOnly };
    if (failures.length > 0) return { status: "red", ...counts };
    if (passed > 0) return { status: "green", ...counts };
    return skipped > 0
      ? { status: "did-not-run", message: "Every test is skipped.", ...counts }
      : NO_TESTS;
  } catch (error) {
    if (!(error instanceof ChildStopped)) throw error;
    return didNotRun(tests.describeStop(error.stop));
  }
}

/** Runs the learner's tests on the learner's code. Whatever they get wrong is a result, not a throw. */
export async function runOwnTests(
  { absolute }: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
): Promise<OwnTests> {
  try {
    sandbox.begin(TESTS_SECONDS);
    const tests = await TestProgram.of(layoutOf(absolute, choicesFor(absolute, flags)));
    return tests ? await runOnOwnCode(tests, sandbox) : NO_TESTS;
  } catch (error) {
    if (!(error instanceof Unloadable)) throw error;
    return didNotRun(error);
  } finally {
    sandbox.rest();
  }
}
