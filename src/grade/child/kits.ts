import type { Script } from "node:vm";
import type { Realm } from "../../runner/node/child/realm";
import { BUNDLE_LOADER } from "../../runner/package-root";
import type * as ChaiKit from "../kits/chai-kit.bundle";
import type * as ExpectKit from "../kits/expect-kit.bundle";
import type * as PropertyKit from "../kits/property-kit.bundle";

interface KitsByName {
  chai: typeof ChaiKit;
  expect: typeof ExpectKit;
  property: typeof PropertyKit;
}

/**
 * The libraries that tests use, each loaded on first use. They run in the tests' own context, so
 * that `should` finds its Object.prototype and `expect.any(Number)` its Number.
 */
export class Kits {
  private readonly loaded: Partial<KitsByName> = {};

  constructor(private readonly realm: Realm) {}

  get<Name extends keyof KitsByName>(name: Name): KitsByName[Name] {
    return (this.loaded[name] ??= this.load(name) as KitsByName[Name]);
  }

  ifLoaded<Name extends keyof KitsByName>(name: Name): KitsByName[Name] | undefined {
    return this.loaded[name];
  }

  private load(name: string): unknown {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the path is known only now
    const script: Script = require(BUNDLE_LOADER).compileBundle(`${name}-kit`);
    const factory = this.realm.run(script) as (...args: unknown[]) => void;
    const module = { exports: {} };
    // The libraries look at the real process as they load. The learner's code never does.
    const { global } = this.realm;
    const standIn = global.process;
    global.process = process;
    try {
      factory(module, module.exports, require, "", "");
    } finally {
      global.process = standIn;
    }
    return { ...module.exports };
  }
}
