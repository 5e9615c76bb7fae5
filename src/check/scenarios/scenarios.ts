import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Asker } from "../../../step_definitions/world";
import { UsageError } from "../../attempt/errors";
import { glanceAt } from "../../attempt/read-text";
import type { Question } from "../../laws/question";
import type { Result } from "../../laws/result";
import { PACKAGE_ROOT, loadBundle } from "../../languages/package-root";
import { listed } from "../../words";
import type * as Cucumber from "./cucumber.bundle";
import { EarlierRuns } from "./earlier-runs";
import type { ScenarioRun } from "./scenario-run";

export const SPEC_FEATURES = "features/spec";

export const cucumber = (): typeof Cucumber => loadBundle("cucumber");

/** Loads Cucumber while a scorer's process starts. Whatever goes wrong shows again when it is used. */
export function loadCucumberMeanwhile(): void {
  setImmediate()
    .then(() => cucumber().loadSteps())
    .catch(() => undefined);
}

/** Scenarios that a coach adds to the spec. */
export interface OwnFeatures {
  readonly folder: string;
  /** Relative to the folder, with forward slashes. */
  readonly files: readonly string[];
}

function specFiles({ twist }: Examinee): string[] {
  if (twist) return [`twists/${twist}.feature`, `${SPEC_FEATURES}/09-state.feature`];
  return readdirSync(join(PACKAGE_ROOT, SPEC_FEATURES), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.feature$/i.test(file))
    .map((file) => `${SPEC_FEATURES}/${file.replaceAll("\\", "/")}`)
    .sort();
}

async function runSound(
  { folder, files }: OwnFeatures,
  asker: Asker,
): Promise<readonly ScenarioRun[]> {
  const { scenarios, problems } = await cucumber().runFeatures(folder, files, asker);
  const under = asker.twist ? ` under the ${asker.twist} twist` : "";
  const [mistake] = [
    ...problems,
    ...scenarios
      .filter(({ status }) => status === "mistaken" || status === "unknown")
      .map(
        (it) =>
          `The scenario "${it.title}" (${it.file}:${it.line}) is mistaken${under}. ${it.message}`,
      ),
    ...(scenarios.length === 0 ? [`There is no scenario in ${listed(files)}.`] : []),
  ];
  if (!mistake) return scenarios;
  throw new UsageError(
    `${mistake}\nThe attempt is not to blame. Mend the feature file, and check again.`,
  );
}

/** The scorer that the spec's scenarios are about. */
export interface Examinee extends Omit<Asker, "ask"> {
  /** The ids of the stages whose questions are put. */
  readonly stages: readonly string[];
  /** The results of those questions that are put. There are none if the scorer has to be stopped. */
  askAll(questions: readonly Question[]): Promise<Result[]>;
  wasStopped(): boolean;
}

const earlierRuns = new Map<string, EarlierRuns>();

/** Every question is put to this scorer. Cucumber is spared only answers that it has judged before. */
async function runUnlessKnown(
  features: OwnFeatures,
  examinee: Examinee,
): Promise<readonly ScenarioRun[]> {
  const { spec, twist, stages, askAll } = examinee;
  const texts = features.files.map((file) => glanceAt(resolve(features.folder, file)));
  const key = JSON.stringify([spec, twist, stages, features, texts]);
  if (!earlierRuns.has(key)) earlierRuns.set(key, new EarlierRuns());
  const earlier = earlierRuns.get(key)!;
  const known = earlier.questions.length > 0 && earlier.answeredAs(await askAll(earlier.questions));
  if (known) return known;
  const ask: Asker["ask"] = async (question) => (await askAll([question])).at(0);
  const scenarios = await runSound(features, { spec, twist, ask });
  if (!examinee.wasStopped()) earlier.add(scenarios);
  return scenarios;
}

/**
 * Runs the spec's feature files as they are now, and then any that were added.
 * @throws UsageError if a feature file is itself at fault
 */
export async function runSpecScenarios(
  examinee: Examinee,
  own?: OwnFeatures,
): Promise<ScenarioRun[]> {
  const ours = await runUnlessKnown({ folder: PACKAGE_ROOT, files: specFiles(examinee) }, examinee);
  const added = own ? await runUnlessKnown(own, examinee) : [];
  return [...ours, ...added.map((scenario) => ({ ...scenario, isAdded: true }))];
}

/** A scenario that was added and asked nothing must not be taken for one that passed. */
export function notesOnAdded(scenarios: readonly ScenarioRun[]): string[] {
  const [first, ...others] = scenarios.filter(
    ({ isAdded, status }) => isAdded && status === "skipped",
  );
  if (!first) return [];
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return [
    `The added scenario "${first.title}" (${first.file}:${first.line})${more} did not run: this check does not ask that.`,
  ];
}
