import { providersFor } from "../child/shared-globals";
import { unitsImportedBy } from "../program";
import type { Compiled } from "./compile";
import { outlineOf } from "./outline";

const THROUGH_GLOBAL = /\b(?:window|globalThis|global|self)\.([\w$]+)/g;

/** The names that a script could be taking from another, as scripts on a page do. */
const globalsIn = (code: string): string[] => [
  ...outlineOf(code).free,
  ...[...code.matchAll(THROUGH_GLOBAL)].map(([, name]) => name),
];

/** What a unit imports, the scripts whose names it uses, and those that add to its own classes. */
function neededBy(index: number, entry: number, { program, sources }: Compiled): number[] {
  const { units } = program;
  const { code, shares, problem } = units[index];
  if (problem || sources[index].isPackage) return [];
  const providers = providersFor(program, entry);
  const globals = providers.size > 0 ? globalsIn(code) : [];
  return [
    ...unitsImportedBy(units[index]),
    ...globals.flatMap((name) => providers.get(name) ?? []),
    ...[...units.keys()].filter((other) =>
      units[other].augments.some((name) => shares.includes(name)),
    ),
  ];
}

/** These units and all that they need. A draft, or a helper of the tests, is not among them. */
export function unitsUsedBy(entries: readonly number[], compiled: Compiled): number[] {
  const usedBy = (entry: number): number[] => {
    const used = new Set([entry]);
    for (const unit of used) for (const other of neededBy(unit, entry, compiled)) used.add(other);
    return [...used];
  };
  return [...new Set(entries.flatMap(usedBy))];
}
