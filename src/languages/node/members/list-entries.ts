// Has the child load each file in which the scorer may be, and list what it offers.
import { Unloadable, advise, describePlace } from "../../../attempt/errors";
import type { BrokenFile } from "../../../fit/members";
import { limitMet } from "../accidents";
import type { Listed, Listing } from "../child/list";
import type { ListInput } from "../child/offered";
import type { Compiled } from "../compile/compile";
import { placeIn } from "../compile/places";
import { unitsUsedBy } from "../compile/units-used";
import { definesScorer } from "../files";
import { ChildStopped, type NodeChild } from "../node-child";
import { WITHHELD, type Incident } from "../protocol";
import { candidateOf, type NodeCandidate } from "./candidates";

interface Found {
  readonly candidates: NodeCandidate[];
  readonly broken: BrokenFile[];
  readonly incidents: Map<string, Incident[]>;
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
  input: ListInput,
  compiled: Compiled,
  child: NodeChild,
): Promise<Listing | ChildStopped> {
  const { unit } = input;
  try {
    return await child.run<Listing>("list", compiled.program, input);
  } catch (error) {
    if (!(error instanceof ChildStopped)) throw error;
    const stopped = error.stop.phase === "load" ? error : new ChildStopped({ ...error.stop, unit });
    // Every file that imports this one would stall as well, so don't wait for each in turn.
    if (definesScorer(compiled.sources[unit].text) || error.stop.reason === "overtime")
      throw stopped;
    return stopped;
  }
}

function candidatesOf(all: readonly Listed[], { program, sources }: Compiled): NodeCandidate[] {
  const hasExports = all.some(({ address: [, from] }) => from === "exports");
  return all.map((listed) => {
    const source = {
      file: program.units[listed.writtenIn].path,
      text: sources[listed.writtenIn].text,
    };
    return candidateOf(listed, source, hasExports);
  });
}

/** @throws ChildStopped */
async function listEach(
  passesOnFrom: readonly number[],
  compiled: Compiled,
  child: NodeChild,
): Promise<Found> {
  const { program, sources, entries } = compiled;
  const found: Found = { candidates: [], broken: [], incidents: new Map() };
  const mayScore = (unit: number): boolean => definesScorer(sources[unit].text);
  for (const unit of entries.toSorted((a, b) => Number(mayScore(b)) - Number(mayScore(a)))) {
    const [file, { text }] = [program.units[unit].path, sources[unit]];
    const listing = await listingOf({ unit, passesOnFrom }, compiled, child);
    if ("listed" in listing) {
      found.candidates.push(...candidatesOf(listing.listed, compiled));
    } else {
      const error = "threw" in listing ? loadError(listing.threw, file, compiled) : listing;
      const lacksPackage = error.message.endsWith("which is not installed.");
      found.broken.push({ file, text, error, definesScorer: mayScore(unit), lacksPackage });
    }
    found.incidents.set(file, [...child.incidents.values()]);
    child.incidents.clear();
  }
  return found;
}

/**
 * Entries with no class or function of their own are taken to mean what they pass on, as in
 * `export { Game } from "../shared.mjs"`. A package's scorer is not the learner's.
 * @throws ChildStopped
 */
export async function listEntries(compiled: Compiled, child: NodeChild): Promise<Found> {
  const { entries, sources } = compiled;
  const own = await listEach([], compiled, child);
  if (own.broken.length > 0 || own.candidates.some(({ kind }) => kind !== "module")) return own;
  const others = unitsUsedBy(entries, compiled).filter(
    (unit) => !entries.includes(unit) && !sources[unit].isPackage,
  );
  return others.length > 0 ? listEach(others, compiled, child) : own;
}
