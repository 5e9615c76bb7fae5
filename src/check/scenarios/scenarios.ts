import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Asker } from "../../../step_definitions/world";
import { UsageError } from "../../attempt/errors";
import { PACKAGE_ROOT, loadBundle } from "../../languages/package-root";
import { listed } from "../../words";
import type * as Cucumber from "./cucumber.bundle";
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

function specFiles({ twist }: Asker): string[] {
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

/**
 * Runs the spec's feature files as they are now, and then any that were added.
 * @throws UsageError if a feature file is itself at fault
 */
export async function runSpecScenarios(asker: Asker, own?: OwnFeatures): Promise<ScenarioRun[]> {
  const ours = await runSound({ folder: PACKAGE_ROOT, files: specFiles(asker) }, asker);
  const added = own ? await runSound(own, asker) : [];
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
