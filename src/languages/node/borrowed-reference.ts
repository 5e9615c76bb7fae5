// The package exports its reference score for tests. A scorer that is built on it shows nothing.
import { dirname, join } from "node:path";
import { parse, type Token } from "acorn";
import { statOf } from "../../attempt/entries";
import { Unloadable, advise, describePlace, type Place } from "../../attempt/errors";
import { relativeTo } from "../../attempt/layout";
import type { Compiled } from "./compile/compile";
import { unitsUsedBy } from "./compile/units-used";
import { placeOfImport } from "./source-lines";

const EXPORT = "referenceScore";
const REFERENCE_FILE = "src/bowling/reference.ts";
const PACKAGE = /^bowling-kata(\/|$)/;

/** A learner's own project may well be called bowling-kata, so the name is not enough. */
const isHarness = (folder: string): boolean =>
  [REFERENCE_FILE, "bin/bowling-kata.js"].every((file) => statOf(join(folder, file)));

/** For a file of the harness's own code, cloned or installed: its path within the harness. */
function pathInHarness(file: string): string | undefined {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    const path = relativeTo(folder, file);
    if (/^(src|dist)\//.test(path) && isHarness(folder)) return path;
  }
  return undefined;
}

/** In code, and not just in a comment. */
function namesExport(code: string): boolean {
  const tokens: Token[] = [];
  parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, onToken: tokens });
  return tokens.some((token) => "value" in token && token.value === EXPORT);
}

/** The imports of a unit that lead into the harness. */
function harnessImportsOf(
  unit: number,
  { program, sources }: Compiled,
): { place: Place; isOfReference: boolean }[] {
  const { path: file, links } = program.units[unit];
  return Object.entries(links).flatMap(([name, link]) => {
    const source = link.to === "unit" ? sources[link.unit] : undefined;
    const isFile = source && !source.isPackage;
    const path = isFile ? pathInHarness(source.absolute) : undefined;
    if (isFile ? !path : !PACKAGE.test(name)) return [];
    const place = placeOfImport(name, { file, text: sources[unit].text });
    return { place, isOfReference: path === REFERENCE_FILE };
  });
}

/** Why there is no verdict, if these units, or the learner's files that they use, import the reference. */
export function borrowedReference(
  entries: readonly number[],
  compiled: Compiled,
): Unloadable | undefined {
  const { program, sources } = compiled;
  if (!sources.some(({ text }) => text.includes(EXPORT))) return undefined;
  const own = unitsUsedBy(entries, compiled).filter((unit) => {
    const { absolute, isPackage } = sources[unit];
    return !isPackage && !program.units[unit].problem && !pathInHarness(absolute);
  });
  const imports = own.flatMap((unit) => harnessImportsOf(unit, compiled));
  // One file may pass the whole package on, and another take the reference from that.
  const isNamed = own.some((unit) => namesExport(program.units[unit].code));
  const borrowing = imports.find(({ isOfReference }) => isOfReference || isNamed);
  if (!borrowing) return undefined;
  return new Unloadable(
    `The scorer's own code imports the kata's reference score, at ${describePlace(borrowing.place)}, so a pass would say nothing of your work.`,
    [
      advise(
        "Work out the score in your own code. To compare it with the reference, do so in a test, or in a file that the scorer does not import.",
      ),
    ],
    borrowing.place,
  );
}
