import { unitsImportedBy, type Program } from "../program";
import { exportsIn, sourceOf, type Export } from "./exports";
import type { Modules } from "./modules";
import type { Realm } from "./realm";

export interface ListInput {
  readonly unit: number;
  /** Other units. What it exports of theirs is listed too. */
  readonly passesOnFrom: readonly number[];
}

export interface Offered extends Export {
  /** The unit that holds its source. */
  readonly writtenIn: number;
}

/** What a loaded unit offers. What an index file only passes on is listed where it is written. */
export function offeredBy(
  { unit, passesOnFrom }: ListInput,
  { units }: Program,
  modules: Modules,
  realm: Realm,
): Offered[] {
  const exportsOf = (index: number): Export[] =>
    modules.loaded.has(index)
      ? exportsIn(modules.load(index), realm.global, units[index].shares)
      : [];
  const importedBy = (index: number): number[] =>
    unitsImportedBy(units[index]).filter((other) => other !== index);
  function writtenIn(index: number): Export[] {
    const foreign = new Set(
      importedBy(index)
        .flatMap(exportsOf)
        .map(({ value }) => value),
    );
    return exportsOf(index).filter(({ value }) =>
      typeof value === "function"
        ? units[index].code.includes(sourceOf(value))
        : !foreign.has(value),
    );
  }

  const own = writtenIn(unit).map((exported) => ({ ...exported, writtenIn: unit }));
  // Reading exports runs their getters, so it is not done again for nothing.
  if (passesOnFrom.length === 0) return own;
  const homes = new Map(
    passesOnFrom.flatMap((other) => writtenIn(other).map(({ value }) => [value, other] as const)),
  );
  const passedOn = exportsOf(unit)
    .filter(({ value, from }) => from === "exports" && homes.has(value))
    .map((exported) => ({ ...exported, writtenIn: homes.get(exported.value)! }));
  return [...own, ...passedOn];
}
