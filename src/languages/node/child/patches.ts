import type { Realm } from "./realm";

const WATCHED = ["Object", "Array", "Number", "String", "Function", "Math", "JSON"];

function builtInMethods(realm: Realm): Map<string, unknown> {
  const methods = new Map<string, unknown>();
  for (const name of WATCHED) {
    const builtIn = Object(realm.global[name]);
    for (const [label, owner] of [
      [name, builtIn],
      [`${name}.prototype`, Object(builtIn.prototype)],
    ]) {
      for (const key of Object.getOwnPropertyNames(owner)) {
        const value = Object.getOwnPropertyDescriptor(owner, key)?.value;
        if (typeof value === "function") methods.set(`${label}.${key}`, value);
      }
    }
  }
  return methods;
}

/** Runs `action`, and notes it if that replaces one of the language's own methods. */
export function watchingForPatches<Result>(
  realm: Realm,
  unit: number,
  action: () => Result,
): Result {
  const before = builtInMethods(realm);
  const result = action();
  const after = builtInMethods(realm);
  for (const [name, method] of before) {
    if (after.get(name) === method) continue;
    realm.guard.note("patch", () => ({ text: name, stack: `    at unit:${unit}` }));
  }
  return result;
}
