import { Unloadable } from "../../../attempt/errors";
import { holdsOnlyTests, isLibraryText } from "../files";
import { relativeTo, type Layout } from "../../../attempt/layout";
import { LARGEST_FILE_BYTES, readText } from "../../../attempt/read-text";
import { statOf } from "../../../attempt/entries";
import type { Program } from "../program";
import { ambientEnumFiles } from "./ambient-enums";
import { Linker, namesAtAGlance, type Source } from "./linker";

export interface Compiled {
  readonly program: Program;
  /** In step with the program's units. */
  readonly sources: readonly Source[];
  /** The units that stand for the layout's entries. */
  readonly entries: readonly number[];
  /** Broken files and imports, by the text that the child throws on reaching them. */
  readonly problems: ReadonlyMap<string, Unloadable>;
  /** Files that were taken for libraries, and left out unless something imports them. */
  readonly passedOver: readonly string[];
  /** The text of the files that lie among the source, and hold only tests. */
  readonly testsAmongSources: readonly string[];
}

/** What running an attempt's tests adds to it. */
interface Extras {
  readonly files?: readonly string[];
  /** The packages that their runner will supply. */
  readonly provided?: readonly string[];
  /** Those that a test and the packages that it imports must see the same copy of. */
  readonly shared?: readonly string[];
}

const isVendored = (file: string): boolean =>
  (statOf(file)?.size ?? 0) > LARGEST_FILE_BYTES || isLibraryText(readText(file));

/** Beside a lone file, only the scripts that declare a name it lacks are any of its business. */
async function addNeededNeighbours(linker: Linker, neighbours: readonly string[]): Promise<void> {
  const lacks = (name: string): boolean =>
    linker.free.has(name) && !linker.units.some(({ shares }) => shares.includes(name));
  const isLacking = [...linker.free].some(
    (name) => /^[A-Z]/.test(name) && !(name in globalThis) && lacks(name),
  );
  if (!isLacking) return;
  const needed = neighbours
    .filter((file) => !linker.has(file) && (statOf(file)?.size ?? 0) < 100_000)
    .find((file) => namesAtAGlance(readText(file)).some(lacks));
  if (!needed) return;
  linker.add(needed);
  await linker.settle();
  await addNeededNeighbours(linker, neighbours);
}

/**
 * Compiles an attempt. A file that is broken fails only when something runs it.
 * @throws Unloadable past the limits on size
 */
export async function compile(
  layout: Layout,
  { files = [], provided = [], shared = [] }: Extras = {},
): Promise<Compiled> {
  const linker = new Linker(layout.folder, provided, shared);
  const entries = layout.isNamed ? layout.entries.map((file) => linker.add(file)) : [];
  const sources = layout.isFile ? [] : layout.sources;
  const own = sources.filter((file) => !isVendored(file));
  const passedOver: string[] = [];
  const testsAmongSources: string[] = [];
  for (const file of sources) {
    if (linker.has(file) && layout.isNamed) continue;
    if (!own.includes(file) && (layout.isNamed || own.length > 0)) {
      passedOver.push(relativeTo(layout.folder, file));
      continue;
    }
    const text = linker.read(file);
    if (holdsOnlyTests(text)) {
      testsAmongSources.push(text);
      continue;
    }
    const unit = linker.add(file, text);
    if (!layout.isNamed) entries.push(unit);
  }
  for (const file of [...files, ...ambientEnumFiles(layout)]) linker.add(file);
  await linker.settle();
  if (layout.isFile) await addNeededNeighbours(linker, layout.sources);
  if (entries.length === 0)
    throw new Unloadable("It holds only tests and libraries, and no scorer.");
  return {
    program: { units: linker.units },
    sources: linker.sources,
    entries,
    problems: linker.problems,
    passedOver,
    testsAmongSources,
  };
}
