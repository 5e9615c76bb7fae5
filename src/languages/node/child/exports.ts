import type { Root } from "../program";
import { isObject } from "./is-object";
import type { Module } from "./modules";

/** A function or object that a unit makes available. */
export interface Export {
  readonly value: object;
  readonly from: Root;
  readonly keys: readonly string[];
  /** Every name that it goes by, the most telling first. */
  readonly names: string[];
}

const DEEPEST_NAMESPACE = 6;

/** Reading may throw: a `let` that was never reached, or a getter. */
function read(owner: object, key: string): unknown {
  try {
    return Reflect.get(owner, key);
  } catch {
    return undefined;
  }
}

/** A class's static methods are not enumerable. */
const ownNames = (value: object): string[] =>
  typeof value === "function"
    ? Object.getOwnPropertyNames(value).filter(
        (name) => !/^(prototype|caller|arguments)$/.test(name),
      )
    : Object.keys(value);

/** What a loaded unit exports, declares or makes global, and what is one step inside those. */
export function exportsIn(module: Module, global: object, shares: readonly string[]): Export[] {
  const found = new Map<object, Export>();
  const see = (value: unknown, from: Root, keys: string[], depth: number): void => {
    if (!isObject(value) || Array.isArray(value) || value === global) return;
    const key = keys.at(-1) ?? "default";
    const known = found.get(value);
    if (known) return void known.names.push(key);
    const ownName = typeof value === "function" ? String(read(value, "name")) : "";
    const isNamed = /^[^_]/.test(ownName) && !/(^|_)default$|^exports$/.test(ownName);
    const names = key === "default" && isNamed ? [ownName, key] : [key];
    found.set(value, { value, from, keys, names });
    const isPlainObject = typeof value !== "function" && isNamespace(value);
    // Namespaces may nest, as in Kata.Bowling.Game.
    const isNested = isPlainObject && /^[A-Z]/.test(key) && keys.length < DEEPEST_NAMESPACE;
    if (depth <= 0 && !isNested) return;
    for (const inner of ownNames(value).slice(0, 100)) {
      see(read(value, inner), from, [...keys, inner], depth - 1);
    }
  };
  see(module.exports, "exports", [], 2);
  // The compiler's own helpers are no candidates.
  for (const name of Object.keys(module.declared).filter(
    (key) => !/^__|^import_|_exports$/.test(key),
  )) {
    const value = read(module.declared, name);
    see(value, "declared", [name], isNamespace(value) ? 1 : 0);
  }
  // A script's functions may be a scorer between them, as a module's may.
  if (Object.keys(Object(module.exports)).length === 0 && typeof module.exports !== "function")
    see(module.declared, "declared", [], 0);
  for (const name of shares) see(read(global, name), "global", [name], 1);
  return [...found.values()];
}

/** A plain object or a function may group classes; an instance's fields are its own business. */
export function isNamespace(value: unknown): boolean {
  if (typeof value === "function") return true;
  return isObject(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null;
}

/** An array that is only data. One of a subclass, or with methods of its own, may be a game. */
export const isMereList = (value: unknown): boolean =>
  Array.isArray(value) &&
  // Array.prototype is itself an array, in any context, and a subclass's prototype is not.
  Array.isArray(Object.getPrototypeOf(value)) &&
  Object.values(value).every((each) => typeof each !== "function");

export const sourceOf = (value: unknown): string =>
  typeof value === "function" ? Function.prototype.toString.call(value) : "";

/** `length` leaves out a rest parameter, one with a default, and `arguments`. */
export const takesArguments = (value: unknown): boolean =>
  typeof value === "function" &&
  (value.length > 0 ||
    /^[^({]*\(\s*[^\s)]|\bconstructor\s*\(\s*[^\s)]|\barguments\b|native code/.test(
      sourceOf(value),
    ));

interface MemberNames {
  readonly methods: string[];
  readonly getters: string[];
  readonly fields: string[];
}

/** An object's own members, and those it inherits from anything but Object. */
export function membersOf(object: object): MemberNames {
  const members: MemberNames = { methods: [], getters: [], fields: [] };
  const seen = new Set(["constructor", "__esModule"]);
  for (let owner = object; owner; owner = Object.getPrototypeOf(owner)) {
    if (owner !== object && Object.hasOwn(owner, "isPrototypeOf")) break;
    for (const name of Object.getOwnPropertyNames(owner).slice(0, 200)) {
      if (seen.has(name)) continue;
      seen.add(name);
      const isGetter = Object.getOwnPropertyDescriptor(owner, name)?.get !== undefined;
      // Only an object's own getters are read: that is how a module exports its functions.
      const value = isGetter && owner !== object ? undefined : read(object, name);
      members[typeof value === "function" ? "methods" : isGetter ? "getters" : "fields"].push(name);
    }
  }
  return members;
}
