// Loads each file of an attempt, and lists what it offers.
import { Unloadable, advise, describePlace } from "../../../attempt/errors";
import { relativeTo, type Layout } from "../../../attempt/layout";
import { LARGEST_FILE_MB, glanceAt } from "../../../attempt/read-text";
import type { BrokenFile, Inventory } from "../../../fit/members";
import { limitMet } from "../accidents";
import type { Listing } from "../child/list";
import type { Compiled } from "../compile/compile";
import { placeIn } from "../compile/places";
import { definesScorer } from "../files";
import { ChildStopped, type NodeChild } from "../node-child";
import { WITHHELD, type Incident } from "../protocol";
import { candidateOf, type NodeCandidate } from "./candidates";
import { testedAmong } from "./tested-files";
import { isBallName, isFrameName } from "../../../fit/names";

export interface NodeInventory extends Inventory {
  readonly candidates: readonly NodeCandidate[];
  /** For each file, the odd things that it did as it loaded. */
  readonly incidents: ReadonlyMap<string, readonly Incident[]>;
}

function loadError(
  threw: { text: string; stack?: string },
  file: string,
  compiled: Compiled,
): Unloadable {
  const known = compiled.problems.get(threw.text);
  if (known) return known;
  if (threw.text.endsWith(WITHHELD)) {
    const { message, place } = limitMet(threw, compiled);
    return new Unloadable(message, [], place);
  }
  const place = placeIn(threw.stack, compiled) ?? { file };
  const advice =
    "Code at the top level of a file runs when the file is loaded. Mend it, or move it to a test.";
  return new Unloadable(
    `Loading it threw at ${describePlace(place)}: ${threw.text}`,
    [advise(advice)],
    place,
  );
}

/** @throws ChildStopped */
async function listingOf(
  unit: number,
  compiled: Compiled,
  child: NodeChild,
): Promise<Listing | ChildStopped> {
  try {
    return await child.run<Listing>("list", compiled.program, unit);
  } catch (error) {
    if (!(error instanceof ChildStopped)) throw error;
    const stopped = error.stop.phase === "load" ? error : new ChildStopped({ ...error.stop, unit });
    // Every file that imports this one would stall as well, so don't wait for each in turn.
    if (definesScorer(compiled.sources[unit].text) || error.stop.reason === "overtime")
      throw stopped;
    return stopped;
  }
}

/** `const calculate = require("./total")` uses that file's default export, by whatever name. */
function withDefaultsUsed(
  candidates: readonly NodeCandidate[],
  { program }: Compiled,
): NodeCandidate[] {
  return candidates.map((candidate) => {
    const { links } = program.units.find(({ path }) => path === candidate.file)!;
    const files = Object.values(links).flatMap((link) =>
      link.to === "unit" ? program.units[link.unit].path : [],
    );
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
  const { program, sources, entries, passedOver } = compiled;
  const [candidates, broken]: [NodeCandidate[], BrokenFile[]] = [[], []];
  const incidents = new Map<string, Incident[]>();
  const mayScore = (unit: number): boolean => definesScorer(sources[unit].text);
  for (const unit of entries.toSorted((a, b) => Number(mayScore(b)) - Number(mayScore(a)))) {
    const [file, { text }] = [program.units[unit].path, sources[unit]];
    const listing = await listingOf(unit, compiled, child);
    if ("listed" in listing) {
      const hasExports = listing.listed.some(({ address: [, from] }) => from === "exports");
      candidates.push(...listing.listed.map((listed) => candidateOf(listed, text, hasExports)));
    } else {
      const error = "threw" in listing ? loadError(listing.threw, file, compiled) : listing;
      const lacksPackage = error.message.endsWith("which is not installed.");
      broken.push({ file, text, error, definesScorer: mayScore(unit), lacksPackage });
    }
    incidents.set(file, [...child.incidents.values()]);
    child.incidents.clear();
  }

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
