import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Asker } from "../../../step_definitions/world";
import { UsageError } from "../../attempt/errors";
import { PACKAGE_ROOT, loadBundle } from "../../languages/package-root";
import type * as Cucumber from "./cucumber.bundle";
import type { ScenarioRun } from "./scenario-run";

const FEATURES = "features/spec";

export const cucumber = (): typeof Cucumber => loadBundle("cucumber");

/** Loads Cucumber while a scorer's process starts. Whatever goes wrong shows again when it is used. */
export function loadCucumberMeanwhile(): void {
  setImmediate()
    .then(() => cucumber().loadSteps())
    .catch(() => undefined);
}

/**
 * Runs the spec's feature files, as they are now.
 * @throws UsageError if a feature file is itself at fault
 */
export async function runSpecScenarios(asker: Asker): Promise<readonly ScenarioRun[]> {
  const files = readdirSync(join(PACKAGE_ROOT, FEATURES), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.feature$/i.test(file))
    .map((file) => `${FEATURES}/${file.replaceAll("\\", "/")}`)
    .sort();
  const { scenarios, problems } = await cucumber().runFeatures(PACKAGE_ROOT, files, asker);
  const [mistake] = [
    ...problems,
    ...scenarios
      .filter(({ status }) => status === "mistaken" || status === "unknown")
      .map((it) => `The scenario "${it.title}" (${it.file}:${it.line}) is mistaken. ${it.message}`),
  ];
  if (!mistake) return scenarios;
  throw new UsageError(
    `${mistake}\nThe attempt is not to blame. Mend the feature file, and check again.`,
  );
}
