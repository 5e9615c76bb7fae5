import type { Script } from "node:vm";
import type { Realm } from "../../child/realm";
import { BUNDLE_LOADER } from "../../../package-root";
import type * as ChaiKit from "../kits/chai-kit.bundle";
import type * as JasmineKit from "../kits/jasmine-kit.bundle";
import type * as JestKit from "../kits/jest-kit.bundle";
import type * as VitestKit from "../kits/vitest-kit.bundle";

export type FastCheck = typeof import("fast-check");

interface KitsByName {
  chai: typeof ChaiKit;
  jasmine: typeof JasmineKit;
  jest: typeof JestKit;
  property: FastCheck;
  vitest: typeof VitestKit;
}

/** Compiled once, and then run in each new context, so that a save under `watch` finds them warm. */
const scripts: Record<string, Script> = {};

/**
 * The libraries that tests use, each loaded on first use. They run in the tests' own context, so
 * that `should` finds its Object.prototype and `expect.any(Number)` its Number.
 */
export class Kits {
  private readonly loaded: Partial<KitsByName> = {};
  private readonly generators = new WeakMap<FastCheck["Arbitrary"], unknown>();

  constructor(private readonly realm: Realm) {}

  get<Name extends keyof KitsByName>(name: Name): KitsByName[Name] {
    return (this.loaded[name] ??= this.load(`${name}-kit`) as KitsByName[Name]);
  }

  /** What tests get of this package. Its generators mix only with the fast-check that made them. */
  generatorsOn(fastCheck: FastCheck): unknown {
    const { Arbitrary } = fastCheck;
    if (!this.generators.has(Arbitrary))
      this.generators.set(
        Arbitrary,
        this.load("generators", () => fastCheck),
      );
    return this.generators.get(Arbitrary);
  }

  private load(name: string, imports: (name: string) => unknown = require): unknown {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the path is known only now
    scripts[name] ??= require(BUNDLE_LOADER).compileBundle(name);
    const factory = this.realm.run(scripts[name]) as (...args: unknown[]) => void;
    const module = { exports: {} };
    // The libraries look at the real process as they load. The learner's code never does.
    const { global } = this.realm;
    const standIn = global.process;
    global.process = process;
    try {
      factory(module, module.exports, imports, "", "");
    } finally {
      global.process = standIn;
    }
    return { ...module.exports };
  }
}
