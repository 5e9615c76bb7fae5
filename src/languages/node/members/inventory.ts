// What an attempt offers, as `fit` wants it.
import { relativeTo, type Layout } from "../../../attempt/layout";
import { LARGEST_FILE_MB, glanceAt } from "../../../attempt/read-text";
import type { BrokenFile, Inventory } from "../../../fit/members";
import { isBallName, isFrameName } from "../../../fit/names";
import type { Compiled } from "../compile/compile";
import { definesScorer } from "../files";
import type { NodeChild } from "../node-child";
import { unitsImportedBy } from "../program";
import type { Incident } from "../protocol";
import type { NodeCandidate } from "./candidates";
import { listEntries } from "./list-entries";
import { testedAmong } from "./tested-files";

export interface NodeInventory extends Inventory {
  readonly candidates: readonly NodeCandidate[];
  /** For each file, the odd things that it did as it loaded. */
  readonly incidents: ReadonlyMap<string, readonly Incident[]>;
}

/** `const calculate = require("./total")` uses that file's default export, by whatever name. */
function withDefaultsUsed(
  candidates: readonly NodeCandidate[],
  { program }: Compiled,
): NodeCandidate[] {
  return candidates.map((candidate) => {
    const unit = program.units.find(({ path }) => path === candidate.file)!;
    const files = unitsImportedBy(unit).map((other) => program.units[other].path);
    const defaults = candidates.filter(
      ({ file, aliases, kind }) =>
        kind !== "module" && files.includes(file) && aliases?.includes("default"),
    );
    return { ...candidate, uses: [...candidate.uses, ...defaults.map(({ name }) => name)] };
  });
}

/**
 * A file that lacks a package is looked in only if it seems to be the scorer's own. A React page that
 * uses the game is not, though it may have addScore() and calculateScore().
 */
function lackingPackages(
  candidates: readonly NodeCandidate[],
  incidents: NodeInventory["incidents"],
  testedFiles: readonly string[],
  { program, sources, problems }: Compiled,
): BrokenFile[] {
  const missedIn = (file: string): Incident | undefined =>
    incidents.get(file)?.find(({ kind }) => kind === "missing-package");
  const games = candidates.filter(
    (it) =>
      it.kind === "class" &&
      !isFrameName(it.name) &&
      !missedIn(it.file) &&
      it.members.some(({ name }) => isBallName(name)),
  );
  return program.units.flatMap(({ path: file }, unit) => {
    const [missed, { text }] = [missedIn(file), sources[unit]];
    const mayBeScorer = definesScorer(text) || testedFiles.includes(file);
    if (!missed || (mayBeScorer && !games.some(({ name }) => text.includes(name)))) return [];
    return {
      file,
      text,
      error: problems.get(missed.text)!,
      definesScorer: definesScorer(text),
      lacksPackage: true,
    };
  });
}

/** @throws ChildStopped */
export async function inventoryOf(
  layout: Layout,
  compiled: Compiled,
  child: NodeChild,
): Promise<NodeInventory> {
  const { program, sources, passedOver } = compiled;
  const { candidates, broken, incidents } = await listEntries(compiled, child);
  const testedFiles = testedAmong(layout.sources, layout).map((file) =>
    relativeTo(layout.folder, file),
  );
  const isSound = ({ file }: { file: string }): boolean =>
    !broken.some((each) => each.file === file);
  broken.push(...lackingPackages(candidates, incidents, testedFiles, compiled).filter(isSound));
  const own = [...program.units.keys()]
    .filter((unit) => !sources[unit].isPackage)
    .map((unit) => ({ file: program.units[unit].path, text: sources[unit].text }));
  const tests = [...layout.tests.map(glanceAt), ...compiled.testsAmongSources];
  const libraries = passedOver.slice(0, 3).join(", ") + (passedOver.length > 3 ? "…" : "");
  return {
    candidates: withDefaultsUsed(candidates.filter(isSound), compiled),
    broken,
    incidents,
    sources: own.filter(isSound),
    testText: tests.join("\n"),
    testedFiles,
    passedOver: libraries
      ? [`Passed over, as a library or larger than ${LARGEST_FILE_MB} MB: ${libraries}.`]
      : [],
  };
}
