// The learner's .feature files, run by Cucumber on the spec's own steps.
import { join } from "node:path";
import type { ScenarioRun } from "../check/scenarios/scenario-run";
import { cucumber } from "../check/scenarios/scenarios";
import type { Question } from "../laws/question";
import { hasFailed, type Result } from "../laws/result";
import { Unloadable } from "../attempt/errors";
import { relativeTo } from "../attempt/layout";
import { LARGEST_FILE_BYTES, LARGEST_FILE_MB, readText } from "../attempt/read-text";
import { statOf } from "../attempt/entries";
import type { Twist } from "../twists/twists";
import { askFlaw, type GradableFault } from "./gradable-faults";
import { ofOldRules } from "./old-rules";
import type { Sorted, TestFailure } from "./results";
import type { Suite } from "./suite";

/** @throws Unloadable if a file is not Gherkin, or is too large */
export async function runOwnFeatures(
  { layout, features, spec }: Suite,
  ask: (question: Question) => Promise<Result>,
  twist?: Twist,
): Promise<readonly ScenarioRun[]> {
  const { folder } = layout;
  if (features.length === 0) return [];
  const files = features.map((file) => relativeTo(folder, file));
  const large = files.find((file) => (statOf(join(folder, file))?.size ?? 0) > LARGEST_FILE_BYTES);
  if (large) throw new Unloadable(`${large} is larger than the limit of ${LARGEST_FILE_MB} MB.`);
  const { scenarios, problems } = await cucumber().runFeatures(folder, files, { spec, twist, ask });
  if (problems.length > 0) throw new Unloadable(problems[0].replace(/\s+/g, " "));
  return scenarios;
}

const runOnRightScorer = (suite: Suite): Promise<readonly ScenarioRun[]> =>
  runOwnFeatures(suite, async (question) => askFlaw({}, question, suite.spec));

export function scenarioFailure(scenario: ScenarioRun, { layout }: Suite): TestFailure {
  const { title, message = "", file, line, failedLine = line, results } = scenario;
  const lines = readText(join(layout.folder, file)).split(/\r\n?|\n/);
  const text = lines[failedLine - 1]?.slice(0, 200);
  const question = results.find(hasFailed)?.question;
  return {
    title,
    message: message.replace(/\s+/g, " "),
    place: { file, line: failedLine, text },
    game: question?.kind === "illegal" || layout.choices.twist ? undefined : question?.rolls,
  };
}

/** The scenarios that a right scorer would fail. Under a twist, those of the usual rules are told apart. */
export async function wrongScenarios(
  mistaken: readonly ScenarioRun[],
  suite: Suite,
): Promise<TestFailure[]> {
  const { twist } = suite.layout.choices;
  const usual = twist && mistaken.length > 0 ? await runOnRightScorer(suite) : [];
  return mistaken.map((scenario) => {
    const asUsual = usual.find(
      ({ file, line }) => file === scenario.file && line === scenario.line,
    );
    const isOutdated = twist && asUsual?.status === "passed";
    return { ...scenarioFailure(scenario, suite), ...(isOutdated && ofOldRules(twist)) };
  });
}

/** Steps reach a scorer only by asking it questions, so one run tells what each scenario would catch. */
export async function gradeFeatures(
  suite: Suite,
  faults: readonly GradableFault[],
): Promise<Sorted> {
  const scenarios = await runOnRightScorer(suite);
  const having = (wanted: ScenarioRun["status"]): ScenarioRun[] =>
    scenarios.filter(({ status }) => status === wanted);
  return {
    counted: having("passed").map(({ title, results, isOutline }) => ({
      title,
      kind: isOutline ? "outline" : "scenario",
      games: results.map(({ question }) => question.rolls),
      catches: faults
        .filter((fault) => results.some(({ question }) => fault.isShownBy(question)))
        .map(({ id }) => id),
      overlooks: [],
    })),
    wrongTests: having("mistaken").map((scenario) => scenarioFailure(scenario, suite)),
    setAside: [
      ...having("skipped").map(({ title }) => ({
        title,
        reason: `asks only what the ${suite.spec} spec leaves open`,
      })),
      ...having("unknown").map(({ title, message }) => ({
        title,
        reason: `is in other words than the kata's steps. ${message}`,
      })),
    ],
    stalled: [],
    flaky: [],
    hollow: [],
    generated: [],
  };
}
