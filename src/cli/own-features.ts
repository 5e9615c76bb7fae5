// The scenarios that --features adds to the spec.
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { statOf } from "../attempt/entries";
import { UsageError } from "../attempt/errors";
import { isFeature, relativeTo } from "../attempt/layout";
import { LARGEST_FILE_BYTES, LARGEST_FILE_MB, glanceAt } from "../attempt/read-text";
import { walkOrNone } from "../attempt/walk";
import { SPEC_FEATURES, type OwnFeatures } from "../check/scenarios/scenarios";
import { PACKAGE_ROOT } from "../languages/package-root";
import { statOfGiven } from "./given-path";
import { tell, type Terminal } from "./terminal";

const featuresUnder = (folder: string): string[] =>
  walkOrNone(folder)
    .map(({ path }) => path)
    .filter(isFeature);

/** @throws UsageError */
function featuresAt(path: string, cwd: string): string[] {
  const absolute = resolve(cwd, path);
  const stats = statOfGiven(path, cwd, "--features: there");
  const files = stats.isDirectory() ? featuresUnder(absolute) : [absolute].filter(isFeature);
  if (files.length === 0)
    throw new UsageError(`--features: ${path} is no .feature file, and holds none.`);
  const large = files.find((file) => statOf(file)!.size > LARGEST_FILE_BYTES);
  if (large)
    throw new UsageError(
      `${relativeTo(cwd, large)} is larger than the limit of ${LARGEST_FILE_MB} MB.`,
    );
  return files;
}

/** A copy of one of the package's own files has nothing to add. */
function unusedIn(cwd: string, used: readonly string[]): string[] {
  const ours = join(PACKAGE_ROOT, SPEC_FEATURES);
  const theirs = featuresUnder(join(cwd, SPEC_FEATURES)).filter((file) => !used.includes(file));
  if (theirs.length === 0 || realpathSync.native(cwd) === realpathSync.native(PACKAGE_ROOT))
    return [];
  const known = new Set(featuresUnder(ours).map(glanceAt));
  return theirs.filter((file) => !known.has(glanceAt(file)));
}

/**
 * The files at these paths. It also says so if the project has a spec of its own that is not among them.
 * @throws UsageError
 */
export function ownFeatures(
  paths: readonly string[] = [],
  terminal: Terminal,
): OwnFeatures | undefined {
  const { cwd } = terminal;
  const files = [...new Set(paths.flatMap((path) => featuresAt(path, cwd)))];
  if (unusedIn(cwd, files).length > 0)
    tell(
      terminal,
      `Note: the scenarios in this project's ${SPEC_FEATURES} are not being used. To add them to the spec: --features ${SPEC_FEATURES}`,
    );
  return files.length > 0
    ? { folder: cwd, files: files.map((it) => relativeTo(cwd, it)) }
    : undefined;
}
