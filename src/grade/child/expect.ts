import { Unavailable } from "../../runner/node/child/realm";
import type { Kits } from "./kits";

/** The `expect` of Jest, Jasmine and Vitest. Like Vitest's, it takes chai's `.to` chains as well. */
export function sharedExpect(kits: Kits): unknown {
  const matchersFor = (actual: unknown): object =>
    new Proxy(
      {},
      {
        get(_, name, self): unknown {
          if (name === "to") return kits.get("chai").expect(actual).to;
          if (name === "withContext") return () => self;
          if (name === "nothing") return () => undefined;
          if (/Snapshot$/.test(String(name)))
            throw new Unavailable(`Snapshots (${String(name)}) are not supported here`);
          return Reflect.get(kits.get("expect").expect(actual), name);
        },
      },
    );
  return new Proxy(matchersFor, {
    get: (_, name) =>
      name === "soft" ? matchersFor : Reflect.get(kits.get("expect").expect, name),
  });
}

/** What importing one of the provided packages gives. */
export function providedPackage(
  name: string,
  words: Record<string, unknown>,
  kits: Kits,
  global: Record<PropertyKey, unknown>,
): unknown {
  switch (name) {
    case "chai":
      return kits.get("chai");
    case "chai/register-should":
      return (global.should = kits.get("chai").should());
    case "chai/register-expect":
      return (global.expect = kits.get("chai").expect);
    case "chai/register-assert":
      return (global.assert = kits.get("chai").assert);
    case "fast-check":
      return { ...kits.get("property").fastCheck };
    case "bowling-kata":
      return kits.get("property");
    case "node:test":
      return Object.assign(words.test as object, words);
    default:
      return Object.defineProperty({ ...words }, "assert", {
        get: () => kits.get("chai").assert,
        enumerable: true,
      });
  }
}
