import { choicesFor } from "../attempt/choices";
import { Unloadable } from "../attempt/errors";
import type { Choices } from "../attempt/kata-json";
import type { AttemptPath } from "../attempt/layout";
import { ask } from "../languages/ask";
import { openRunner } from "../languages/open-runner";
import { stopIn, type Runner } from "../languages/runner";
import type { Sandbox } from "../languages/sandbox";
import { NO_TEST, TESTS_SECONDS, TestsStopped, type Trouble } from "../languages/test-runner";
import { runOwnFeatures, scenarioFailure, wrongScenarios } from "./own-features";
import type { OwnTests } from "./results";
import { scrutinised } from "./scrutiny";
import { hasCode, suiteOf, type CodeSuite, type Suite } from "./suite";
import { failureOf } from "./test-failure";

export const NO_TESTS: OwnTests = {
  status: "none",
  passed: 0,
  skipped: 0,
  failures: [],
  hasOnly: false,
};

export const didNotRun = ({ message, place }: Trouble): OwnTests => ({
  ...NO_TESTS,
  status: "did-not-run",
  message,
  place,
});

/** What one kind of test came to. A message says why some or all of them did not run. */
type TestTally = Omit<OwnTests, "status">;

const andMore = (count: number): string => (count > 0 ? ` and ${count} more` : "");

async function tallyOfTests(suite: CodeSuite): Promise<TestTally> {
  try {
    const { results, hasOnly, broken, printed } = await suite.runner.run();
    const count = (status: string): number => results.filter((it) => it.status === status).length;
    const unsupported = results.filter(({ error }) => error?.kind === "unsupported");
    // A file that does not load leaves empty blocks behind, which a framework complains of.
    const failed = results.filter(
      (it) =>
        it.error && !unsupported.includes(it) && (it.number !== NO_TEST || broken.length === 0),
    );
    const first = unsupported.map((it) => failureOf(it, suite)).at(0);
    const trouble =
      broken.length > 0
        ? { message: broken[0].message, place: broken[0].place }
        : first && {
            message: `"${first.title}"${andMore(unsupported.length - 1)} did not run: ${first.message.replace(/\.$/, "")}.`,
            place: first.place,
          };
    const { guess } = suite.runner;
    return {
      passed: count("passed"),
      skipped: broken.length > 0 ? 0 : count("skipped"),
      hasOnly,
      failures: failed.map((it) => failureOf(it, suite)),
      ...trouble,
      logs: [{ title: "Code outside any test", printed }, ...results].flatMap((it) =>
        it.printed?.lines.length ? [{ title: it.title, ...it.printed }] : [],
      ),
      // Runners agree on numbers, and differ on throws, lists and what a test may return.
      notes: guess && failed.some(({ error }) => error?.actual === undefined) ? [guess] : [],
    };
  } catch (error) {
    if (!(error instanceof TestsStopped)) throw error;
    return didNotRun(await error.describe());
  }
}

async function tallyOfFeatures(suite: Suite, sandbox: Sandbox): Promise<TestTally> {
  let runner: Runner | undefined;
  try {
    const opened = (runner = await openRunner(suite.absolute, suite.layout.choices, sandbox));
    const scenarios = await runOwnFeatures(
      suite,
      async (question) => (await ask(opened, [question], "alone"))[0],
      suite.layout.choices.twist,
    );
    const having = (...wanted: string[]): typeof scenarios =>
      scenarios.filter(({ status }) => wanted.includes(status));
    const [unknown, ...others] = having("unknown").map((it) => scenarioFailure(it, suite));
    return {
      ...(unknown && {
        message: `"${unknown.title}"${andMore(others.length)} did not run. ${unknown.message}`,
        place: unknown.place,
      }),
      passed: having("passed").length,
      skipped: having("skipped").length,
      hasOnly: false,
      failures: having("failed", "mistaken").map((it) => scenarioFailure(it, suite)),
      wrongTests: await wrongScenarios(having("mistaken"), suite),
    };
  } catch (error) {
    return didNotRun(error instanceof Unloadable ? error : stopIn(error));
  } finally {
    runner?.close();
  }
}

/** Green means that every test ran and passed, but for those that the learner skips. */
export async function runOnOwnCode(suite: Suite, sandbox: Sandbox): Promise<OwnTests> {
  const code = hasCode(suite) ? await tallyOfTests(suite) : NO_TESTS;
  const features = suite.features.length > 0 ? await tallyOfFeatures(suite, sandbox) : NO_TESTS;
  const { message, place } = code.message ? code : features;
  const all: TestTally = {
    ...code,
    message,
    place,
    passed: code.passed + features.passed,
    skipped: code.skipped + features.skipped,
    failures: [...code.failures, ...features.failures],
    wrongTests: features.wrongTests,
    notRunIn: suite.language.tests ? undefined : suite.language.name,
    notes: [...suite.notes, ...(code.notes ?? [])],
  };
  if (all.failures.length > 0) return { ...all, status: "red" };
  if (message) return { ...all, status: "did-not-run" };
  if (all.passed > 0) return { ...all, status: "green" };
  return all.skipped > 0
    ? { ...all, status: "did-not-run", message: "Every test is skipped." }
    : { ...all, status: "none" };
}

/**
 * Runs the learner's tests on the learner's code. Whatever they get wrong is a result, not a throw.
 * @param scrutinises whether to seek the tests that are wrong or weak
 */
export async function runOwnTests(
  { absolute }: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
  scrutinises: boolean = true,
): Promise<OwnTests> {
  let suite: Suite | undefined;
  try {
    sandbox.begin(TESTS_SECONDS);
    suite = await suiteOf(absolute, choicesFor(absolute, flags), sandbox);
    const own = await runOnOwnCode(suite, sandbox);
    const hasRun = own.status === "red" || own.status === "green";
    // Under a twist, tests of the old rules are named even when nothing else is sought.
    const isWanted = scrutinises || suite.layout.choices.twist !== undefined;
    return isWanted && hasRun && hasCode(suite) ? await scrutinised(suite, own, sandbox) : own;
  } catch (error) {
    if (!(error instanceof Unloadable)) throw error;
    return didNotRun(error);
  } finally {
    suite?.runner?.close?.();
    sandbox.rest();
  }
}
