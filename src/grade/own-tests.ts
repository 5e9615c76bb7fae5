import { ask } from "../languages/ask";
import { Unloadable } from "../attempt/errors";
import type { AttemptPath } from "../languages/find-attempts";
import type { Choices } from "../attempt/kata-json";
import { languageOf, onlyForJavaScript } from "../languages/locate";
import { choicesFor } from "../attempt/layout";
import { ChildStopped, type Sandbox } from "../languages/node/node-child";
import { openRunner } from "../languages/open-runner";
import { stopIn, type Runner } from "../languages/runner";
import { runOwnFeatures, scenarioFailure } from "./own-features";
import { NO_TEST } from "../languages/node/tests/protocol";
import type { OwnTests } from "./results";
import { suiteOf, type Suite } from "./suite";
import { failureOf } from "./test-failure";
import { TESTS_SECONDS, type TestProgram, type Trouble } from "../languages/node/tests/test-program";

export const NO_TESTS: OwnTests = {
  status: "none",
  passed: 0,
  skipped: 0,
  failures: [],
  hasOnly: false,
};

export const OTHER_LANGUAGE = onlyForJavaScript("Running and grading your own tests");

export const didNotRun = ({ message, place }: Trouble): OwnTests => ({
  ...NO_TESTS,
  status: "did-not-run",
  message,
  place,
});

/** What one kind of test came to. A message says why some or all of them did not run. */
type Tally = Omit<OwnTests, "status">;

async function tallyOfTests(tests: TestProgram, sandbox: Sandbox): Promise<Tally> {
  try {
    const { results, hasOnly, broken, printed } = await tests.run(sandbox);
    const count = (status: string): number => results.filter((it) => it.status === status).length;
    const unsupported = results.filter(({ error }) => error?.kind === "unsupported");
    // A file that does not load leaves empty blocks behind, which a framework complains of.
    const failed = results.filter(
      (it) =>
        it.error && !unsupported.includes(it) && (it.number !== NO_TEST || broken.length === 0),
    );
    const others = unsupported.length > 1 ? ` and ${unsupported.length - 1} more` : "";
    const first = unsupported.map((it) => failureOf(it, tests)).at(0);
    const trouble =
      broken.length > 0
        ? tests.describeBroken(broken[0])
        : first && {
            message: `"${first.title}"${others} did not run: ${first.message.replace(/\.$/, "")}.`,
            place: first.place,
          };
    const guess = tests.guessed === "jest" ? "Jest" : "Jasmine";
    return {
      ...{ passed: count("passed"), skipped: broken.length > 0 ? 0 : count("skipped"), hasOnly },
      failures: failed.map((it) => failureOf(it, tests)),
      ...trouble,
      logs: [{ title: "Code outside any test", printed }, ...results].flatMap((it) =>
        it.printed?.lines.length ? [{ title: it.title, ...it.printed }] : [],
      ),
      // The two agree on numbers, and differ on throws, lists and what a test may return.
      notes:
        tests.guessed && failed.some(({ error }) => error?.actual === undefined)
          ? [`No package.json names a test runner, so the tests ran as ${guess} runs them.`]
          : [],
    };
  } catch (error) {
    if (!(error instanceof ChildStopped)) throw error;
    return didNotRun(await tests.describeStop(error.stop, sandbox));
  }
}

async function tallyOfFeatures(suite: Suite, sandbox: Sandbox): Promise<Tally> {
  let runner: Runner | undefined;
  try {
    const opened = (runner = await openRunner(suite.absolute, suite.layout.choices, sandbox));
    const scenarios = await runOwnFeatures(
      suite,
      async (question) => (await ask(opened, [question], "alone"))[0],
    );
    const having = (...wanted: string[]): typeof scenarios =>
      scenarios.filter(({ status }) => wanted.includes(status));
    return {
      ...{ passed: having("passed").length, skipped: having("skipped").length, hasOnly: false },
      failures: having("failed", "mistaken").map((it) => scenarioFailure(it, suite)),
    };
  } catch (error) {
    return didNotRun(error instanceof Unloadable ? error : stopIn(error));
  } finally {
    runner?.close();
  }
}

/** Green means that every test ran and passed, but for those that the learner skips. */
export async function runOnOwnCode(suite: Suite, sandbox: Sandbox): Promise<OwnTests> {
  const { tests, files } = suite;
  const code = tests ? await tallyOfTests(tests, sandbox) : NO_TESTS;
  const features = files.features.length > 0 ? await tallyOfFeatures(suite, sandbox) : NO_TESTS;
  const { message, place } = code.message ? code : features;
  const all: Tally = {
    ...{ ...code, message, place },
    passed: code.passed + features.passed,
    skipped: code.skipped + features.skipped,
    failures: [...code.failures, ...features.failures],
    notes: [...files.notes, ...(code.notes ?? [])],
  };
  if (all.failures.length > 0) return { ...all, status: "red" };
  if (message) return { ...all, status: "did-not-run" };
  if (all.passed > 0) return { ...all, status: "green" };
  return all.skipped > 0
    ? { ...all, status: "did-not-run", message: "Every test is skipped." }
    : { ...all, status: "none" };
}

/** Runs the learner's tests on the learner's code. Whatever they get wrong is a result, not a throw. */
export async function runOwnTests(
  { absolute }: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
): Promise<OwnTests> {
  try {
    const choices = choicesFor(absolute, flags);
    if (languageOf(absolute, choices) !== "javascript")
      return { ...NO_TESTS, notes: [OTHER_LANGUAGE] };
    sandbox.begin(TESTS_SECONDS);
    return await runOnOwnCode(await suiteOf(absolute, choices), sandbox);
  } catch (error) {
    if (!(error instanceof Unloadable)) throw error;
    return didNotRun(error);
  } finally {
    sandbox.rest();
  }
}
