import { formatterHelpers } from "@cucumber/cucumber";
import type { Rule } from "../../explain/failure";
import { hasFailed, type Result } from "../../laws/result";
import { nearestStep, type KnownStep } from "./nearest-step";

/** How one scenario went. */
export interface ScenarioRun {
  readonly title: string;
  readonly file: string;
  readonly line: number;
  /** That of the step at which it went wrong. */
  readonly failedLine?: number;
  /** The `Rule:` that it stands under, or else the scenario itself. */
  readonly rule: Rule;
  /** "failed" is the scorer's doing. "mistaken" would go wrong on a right scorer too. "unknown" has a step that we lack. */
  readonly status: "passed" | "failed" | "skipped" | "mistaken" | "unknown";
  /** Whether it is a row of a table of examples. */
  readonly isOutline: boolean;
  /** Whether it came with --features. */
  readonly isAdded?: boolean;
  readonly message?: string;
  /** What its steps asked of the scorer. */
  readonly results: readonly Result[];
}

type Ran = ReturnType<formatterHelpers.EventDataCollector["getTestCaseAttempt"]>;
type ScenarioOutcome = Pick<ScenarioRun, "status" | "message">;

const mistaken = (message: string): ScenarioOutcome => ({ status: "mistaken", message });

const unknownStep = (nearest: string, text: string): ScenarioOutcome => ({
  status: "unknown",
  message: `No step matches "${text}". The nearest is "${nearest}". The steps are listed in docs/specs.md.`,
});

const brokenStep = ({
  testCase,
  stepResults,
}: Ran): Ran["testCase"]["testSteps"][number] | undefined =>
  testCase.testSteps.find(({ id }) => !["PASSED", "SKIPPED"].includes(stepResults[id].status));

/** In an outline, the row of examples says more than the step. */
function failedLineOf(ran: Ran): number | undefined {
  const step = ran.pickle.steps.find(({ id }) => id === brokenStep(ran)?.pickleStepId);
  if (step?.astNodeIds.length !== 1) return undefined;
  const steps = formatterHelpers.GherkinDocumentParser.getGherkinStepMap(ran.gherkinDocument);
  return steps[step.astNodeIds[0]].location.line;
}

function outcomeOf(
  ran: Ran,
  asked: readonly (Result | undefined)[],
  knownSteps: readonly KnownStep[],
): ScenarioOutcome {
  const { pickle, stepResults, worstTestStepResult } = ran;
  const broken = brokenStep(ran);
  if (!broken) {
    if (pickle.steps.every(({ type }) => type === "Context" || type === "Action") && !asked.length)
      return mistaken("It has no Then step, so it asks nothing.");
    return { status: worstTestStepResult.status === "PASSED" ? "passed" : "skipped" };
  }
  const { status, exception } = stepResults[broken.id];
  const { text = "a hook", type } = pickle.steps.find(({ id }) => id === broken.pickleStepId) ?? {};
  if (status === "UNDEFINED") return unknownStep(nearestStep(text, type, knownSteps), text);
  if (status === "AMBIGUOUS") return mistaken(`Several step definitions match "${text}".`);
  const message = exception?.message ?? `The step "${text}" is ${status.toLowerCase()}.`;
  if (exception?.type === "Mistake") return mistaken(message);
  if (asked.some((result) => result && hasFailed(result))) return { status: "failed", message };
  // A step can't be blamed for missing an answer that it was not given.
  return asked.includes(undefined) ? { status: "skipped" } : mistaken(message);
}

export function scenarioRunOf(
  ran: Ran,
  file: string,
  asked: readonly (Result | undefined)[],
  knownSteps: readonly KnownStep[],
): ScenarioRun {
  const { getGherkinExampleRuleMap, getGherkinScenarioLocationMap } =
    formatterHelpers.GherkinDocumentParser;
  const { name: title, astNodeIds } = ran.pickle;
  const { line } = getGherkinScenarioLocationMap(ran.gherkinDocument)[astNodeIds.at(-1)!];
  const rule = getGherkinExampleRuleMap(ran.gherkinDocument)[astNodeIds[0]];
  return {
    title,
    file,
    line,
    isOutline: astNodeIds.length > 1,
    failedLine: failedLineOf(ran),
    ...outcomeOf(ran, asked, knownSteps),
    rule: { title: rule?.name ?? title, file, line: rule?.location.line ?? line },
    results: asked.flatMap((result) => result ?? []),
  };
}
