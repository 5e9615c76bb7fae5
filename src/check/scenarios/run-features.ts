import { EventEmitter } from "node:events";
import { Writable } from "node:stream";
import { formatterHelpers } from "@cucumber/cucumber";
import {
  loadConfiguration,
  loadSupport,
  runCucumber,
  type IRunEnvironment,
  type ISupportCodeLibrary,
} from "@cucumber/cucumber/api";
import type { Envelope } from "@cucumber/messages";
import type * as World from "../../../step_definitions/world";
import type { Result } from "../../laws/result";
import { PACKAGE_ROOT, loadBundle } from "../../languages/package-root";
import { withFeatureFiles } from "./feature-files";
import type { KnownStep } from "./nearest-step";
import { scenarioRunOf, type ScenarioRun } from "./scenario-run";

export interface FeaturesRun {
  readonly scenarios: readonly ScenarioRun[];
  /** What kept scenarios from running, in sentences: bad Gherkin, or a hook that failed. */
  readonly problems: readonly string[];
}

function quietlyIn(cwd: string): IRunEnvironment {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  return { cwd, env: {}, stdout: nowhere, stderr: nowhere };
}

// The harness words its own report. Cucumber insists on a formatter, and "rerun" does the least.
const configuration = loadConfiguration(
  { file: false, provided: { format: ["rerun"], require: ["dist/steps.js"] } },
  quietlyIn(PACKAGE_ROOT),
).then(({ runConfiguration }) => runConfiguration);

let steps: Promise<ISupportCodeLibrary> | undefined;

/** Steps register as their files load, which happens once, so every run shares the result. */
export const loadSteps = (): Promise<ISupportCodeLibrary> =>
  (steps ??= configuration.then((all) => loadSupport(all, quietlyIn(PACKAGE_ROOT))));

async function run(
  folder: string,
  files: readonly string[],
  asker: World.Asker,
): Promise<FeaturesRun> {
  const [support, defaults] = await Promise.all([loadSteps(), configuration]);
  const messages = new formatterHelpers.EventDataCollector(new EventEmitter());
  const problems: string[] = [];
  const knownSteps: KnownStep[] = Object(support).stepDefinitions;
  /** For each scenario so far, the result of each question that it had. */
  const asked: (Result | undefined)[][] = [];
  let failure: unknown;

  loadBundle<typeof World>("steps").useScorer({
    ...asker,
    async ask(question) {
      // The harness's own failure must not pass for a scenario's.
      const result = await asker.ask(question).catch((error) => void (failure ??= error));
      asked.at(-1)?.push(result);
      return result;
    },
  });

  return withFeatureFiles(folder, files, async ({ cwd, paths, nameOf }) => {
    const follow = (message: Envelope): void => {
      const { parseError, testCaseStarted, testRunHookFinished: hook } = message;
      messages.parseEnvelope(message);
      if (testCaseStarted) asked.push([]);
      if (parseError)
        problems.push(
          `${nameOf(parseError.source.uri!)} is not valid Gherkin: ${parseError.message}`,
        );
      if (hook?.result.status === "FAILED")
        problems.push(`A BeforeAll or AfterAll hook failed: ${hook.result.exception?.message}`);
    };
    // Each path costs Cucumber a search of its own, so they go as one glob.
    const sources = { ...defaults.sources, paths: paths.length > 1 ? [`{${paths}}`] : paths };
    await runCucumber({ ...defaults, sources, support }, quietlyIn(cwd), follow).catch((error) => {
      if (problems.length === 0) throw error;
    });
    if (failure) throw failure;
    const scenarios = messages
      .getTestCaseAttempts()
      .map((ran, index) => scenarioRunOf(ran, nameOf(ran.pickle.uri), asked[index], knownSteps));
    return { scenarios, problems };
  });
}

let lastRun: Promise<unknown> = Promise.resolve();

/**
 * Runs feature files on the kata's steps. Those know one scorer at a time, so runs queue.
 * @param files one or more, relative to the folder, with forward slashes
 */
export function runFeatures(
  folder: string,
  files: readonly string[],
  asker: World.Asker,
): Promise<FeaturesRun> {
  const running = lastRun.then(() => run(folder, files, asker));
  lastRun = running.catch(() => undefined);
  return running;
}
