import { Writable } from "node:stream";
import type { IRunConfiguration, ISupportCodeLibrary } from "@cucumber/cucumber/api";
import type { Envelope, GherkinDocument, Pickle } from "@cucumber/messages";
import { UsageError } from "../attempt/errors";
import { PACKAGE_ROOT, loadBundle } from "../attempt/package-root";
import type * as Cucumber from "./cucumber.bundle";
import type { Examiner } from "./examiner";
import { hasFailed, type Trial } from "./trial";
import type { Rule } from "./verdict";

/** A question that a scenario put. */
export interface ScenarioTrial {
  readonly trial: Trial;
  readonly rule: Rule;
  /** Tells the scenarios of one run apart. */
  readonly scenario: string;
}

// Relative, from the package's root: in a folder like "katas [2024]" an absolute glob matches nothing.
const SOURCES = {
  paths: ["features/spec/**/*.feature"],
  defaultDialect: "en",
  names: [],
  tagExpression: "",
  order: "defined" as const,
};

const CONFIGURATION: Omit<IRunConfiguration, "support"> = {
  sources: SOURCES,
  runtime: {
    dryRun: false,
    failFast: false,
    filterStacktraces: false,
    parallel: 0,
    retry: 0,
    retryTagFilter: "",
    strict: true,
    worldParameters: {},
  },
  // Cucumber insists on a formatter, and this one does the least.
  formats: { stdout: "rerun", files: {}, publish: false, options: { colorsEnabled: false } },
};

const cucumber = (): typeof Cucumber => loadBundle("cucumber");

function environment(): {
  cwd: string;
  env: NodeJS.ProcessEnv;
  stdout: Writable;
  stderr: Writable;
} {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  return { cwd: PACKAGE_ROOT, env: {}, stdout: nowhere, stderr: nowhere };
}

/** Loads Cucumber and the steps. Steps register only once, so every run shares the result. */
export async function loadSteps(): Promise<ISupportCodeLibrary> {
  return (cucumber().thread.support ??= cucumber().loadSupport(
    { sources: { ...SOURCES, paths: [] }, support: { requirePaths: ["dist/steps.js"] } },
    environment(),
  ));
}

/** Follows Cucumber's messages, to know which scenario is running and which ones are at fault themselves. */
class Follower {
  readonly trials: ScenarioTrial[] = [];
  readonly mistakes: string[] = [];
  private readonly rules = new Map<string, Rule>();
  private readonly lines = new Map<string, number>();
  private readonly pickles = new Map<string, Pickle>();
  private readonly stepTexts = new Map<string, string>();
  private pickle?: Pickle;
  private learnerFailed = false;

  record(trial: Trial): void {
    const { id, astNodeIds } = this.pickle!;
    this.trials.push({ trial, scenario: id, rule: this.rules.get(astNodeIds[0])! });
    this.learnerFailed ||= hasFailed(trial);
  }

  follow({
    gherkinDocument,
    parseError,
    pickle,
    testCase,
    testCaseStarted,
    testStepFinished,
  }: Envelope): void {
    if (gherkinDocument) this.read(gherkinDocument);
    if (parseError)
      this.mistakes.push(`${parseError.source.uri} is not valid Gherkin: ${parseError.message}`);
    if (pickle) this.pickles.set(pickle.id, pickle);
    if (testCase) {
      const known = this.pickles.get(testCase.pickleId)!;
      this.pickles.set(testCase.id, known);
      for (const { id, pickleStepId } of testCase.testSteps) {
        this.stepTexts.set(id, known.steps.find((step) => step.id === pickleStepId)?.text ?? "");
      }
    }
    if (testCaseStarted) {
      this.pickle = this.pickles.get(testCaseStarted.testCaseId);
      this.learnerFailed = false;
      if (!this.pickle?.steps.some(({ type }) => type === "Outcome"))
        this.blame("It has no Then step, so it asks nothing.");
    }
    if (!testStepFinished || this.learnerFailed) return;
    const { status, exception } = testStepFinished.testStepResult;
    const text = this.stepTexts.get(testStepFinished.testStepId);
    if (status === "UNDEFINED")
      this.blame(`No step matches "${text}". The steps are listed in docs/specs.md.`);
    else if (status !== "PASSED" && status !== "SKIPPED")
      this.blame(exception?.message ?? `"${text}" failed.`);
  }

  private blame(why: string): void {
    const { name, astNodeIds } = this.pickle!;
    const where = `${this.rules.get(astNodeIds[0])?.file}:${this.lines.get(astNodeIds[0])}`;
    this.mistakes.push(`The scenario "${name}" (${where}) is mistaken. ${why}`);
  }

  private read({ uri = "", feature }: GherkinDocument): void {
    for (const child of feature?.children ?? []) {
      for (const { scenario } of child.rule?.children ?? [child]) {
        if (!scenario) continue;
        const { name, location } = child.rule ?? scenario;
        this.rules.set(scenario.id, {
          title: name,
          file: uri.replaceAll("\\", "/"),
          line: location.line,
        });
        this.lines.set(scenario.id, scenario.location.line);
      }
    }
  }
}

async function runOnce(examiner: Examiner): Promise<ScenarioTrial[]> {
  const follower = new Follower();
  const recording: Examiner = {
    spec: examiner.spec,
    async ask(question) {
      const trial = await examiner.ask(question);
      if (trial) follower.record(trial);
      return trial;
    },
  };
  // World parameters are cloned, so they can't carry a function. A subclass of the World can.
  const steps = (await loadSteps()) as ISupportCodeLibrary & { World: new () => object };
  const World = class extends steps.World {
    examiner = recording;
  };
  const configuration = { ...CONFIGURATION, support: { ...steps, World } };
  await cucumber().runCucumber(configuration, environment(), (message) => follower.follow(message));
  if (follower.mistakes.length > 0) {
    throw new UsageError(
      `${follower.mistakes[0]}\nThe attempt is not to blame. Mend the feature file, and check again.`,
    );
  }
  return follower.trials;
}

/**
 * Runs the spec's feature files. Cucumber can do one run at a time on a thread, so runs queue.
 * @throws UsageError if a scenario is itself at fault
 */
export function runScenarios(examiner: Examiner): Promise<ScenarioTrial[]> {
  const { thread } = cucumber();
  const run = thread.lastRun.then(() => runOnce(examiner));
  thread.lastRun = run.catch(() => undefined);
  return run;
}
