import type { Guard } from "./guard";
import { Unavailable } from "./realm";

/**
 * Stands in for a package that is not installed, and for whatever is read from it. A scorer may share
 * its file with code that needs one. To call it, or to take it for a value, throws.
 */
export function missingPackage(why: string, guard: Guard): unknown {
  const refuse = (): never => {
    throw new Unavailable(why);
  };
  function get(own: object, key: PropertyKey): unknown {
    if (Object.hasOwn(own, key)) return Reflect.get(own, key);
    if (key === "__esModule" || key === "then") return undefined;
    if (guard.phase === "load" || !guard.isSearching) guard.note("package", () => ({ text: why }));
    return typeof key === "symbol" ? refuse : standIn;
  }
  // The compiler copies a package's members onto an object that has the same prototype.
  const prototype = new Proxy({}, { get });
  const standIn: object = new Proxy(function () {}, {
    get,
    apply: refuse,
    construct: refuse,
    getPrototypeOf: () => prototype,
  });
  guard.note("missing-package", () => ({ text: why }));
  return standIn;
}
