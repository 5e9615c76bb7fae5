import { posix } from "node:path";
import type { Program } from "../program";

type Providers = ReadonlyMap<string, number>;
const known = new WeakMap<Program, Map<number, Providers>>();

/** For each shared name, the unit that supplies it: the entry itself, or else the nearest. */
export function providersFor(program: Program, entry: number): Providers {
  const byEntry = known.get(program) ?? new Map<number, Providers>();
  known.set(program, byEntry);
  let providers = byEntry.get(entry);
  if (providers) return providers;
  const { units } = program;
  const folder = posix.dirname(`/${units[entry].path}`);
  const remoteness = (index: number): number =>
    index === entry ? 0 : posix.relative(folder, `/${units[index].path}`).split("/").length;
  // The farthest go in first, so that nearer ones replace them.
  const order = [...units.keys()].sort((a, b) => remoteness(b) - remoteness(a) || b - a);
  providers = new Map(order.flatMap((index) => units[index].shares.map((name) => [name, index])));
  byEntry.set(entry, providers);
  return providers;
}

/**
 * Lets scripts use each other's top-level names, as they would on a page. A script is loaded when
 * one of its names is first used, so the order needs no guessing and unrelated files never run.
 */
export function shareGlobals(
  program: Program,
  entry: number,
  global: Record<PropertyKey, unknown>,
  load: (unit: number) => { declared: object },
): void {
  for (const [name, unit] of providersFor(program, entry)) {
    if (name in global) continue;
    const define = (descriptor: PropertyDescriptor): unknown =>
      Object.defineProperty(global, name, { ...descriptor, enumerable: true, configurable: true });
    const settle = (): void => {
      Reflect.deleteProperty(global, name);
      try {
        const binding = Object.getOwnPropertyDescriptor(load(unit).declared, name);
        if (binding && !(name in global)) define(binding);
      } catch (error) {
        define(lazy);
        throw error;
      }
    };
    const lazy: PropertyDescriptor = {
      get: () => (settle(), global[name]),
      set(value: unknown): void {
        try {
          settle();
          global[name] = value;
        } catch {
          // An undeclared variable that merely has the name of another file's constant.
          define({ value, writable: true });
        }
      },
    };
    define(lazy);
  }
}
