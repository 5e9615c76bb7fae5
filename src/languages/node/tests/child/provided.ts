import * as timers from "node:timers/promises";
import type { FastCheck, Kits } from "./kits";
import type { RunnerWords } from "./watched-words";

/**
 * What importing one of the provided packages gives.
 * @param words those of the framework that is running
 */
export function providedPackage(
  name: string,
  words: RunnerWords,
  kits: Kits,
  global: Record<PropertyKey, unknown>,
  fastCheck: () => FastCheck,
): unknown {
  const chai = (): ReturnType<typeof kits.get<"chai">> => kits.get("chai");
  switch (name) {
    case "chai":
      // Vitest's matchers are built on its chai, and a test may add to them through it.
      return words.chai ?? chai();
    case "chai/register-should":
      return (global.should = chai().should());
    case "chai/register-expect":
      return (global.expect = chai().expect);
    case "chai/register-assert":
      return (global.assert = chai().assert);
    case "fast-check":
      return { ...fastCheck() };
    case "bowling-kata":
      return kits.generatorsOn(fastCheck());
    case "timers/promises":
    case "node:timers/promises":
      return { ...timers };
    case "node:test":
      return Object.assign(words.test as object, words);
    case "bun:test":
      return { ...words, mock: Object(words.jest).fn, spyOn: Object(words.jest).spyOn };
    default:
      return words;
  }
}
