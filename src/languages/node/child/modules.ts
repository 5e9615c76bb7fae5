import { Script } from "node:vm";
import type { Address } from "../../../fit/members";
import { unitAt, type Program, type Root, type Unit } from "../program";
import { builtin, lateImport } from "./builtins";
import { Unavailable, stackOf, textOf, type Realm } from "./realm";
import { shareGlobals } from "./shared-globals";
import { missingPackage } from "./missing-package";
import { lacksBrowser, lacksTestRunner } from "./page";

/** A unit that has run, or is running. */
export interface Module {
  exports: unknown;
  /** Live getters and setters for the names that it declares at the top level. */
  declared: Record<string, unknown>;
}

/** Lets a runner change what imports give. */
interface ImportHooks {
  readonly keepsFilesApart: boolean;
  readonly checksImports: boolean;
  provide(name: string): unknown;
  /** What the unit `importer` sees of another unit's exports. */
  view(exports: unknown, importer: number): unknown;
}

const scripts = new WeakMap<Unit, Script>();

/** A namespace, `var Bowling = Bowling || {}`, must start from the one that is there. */
const namespacesOf = ({ augments, declares }: Unit): string[] =>
  augments.filter((name) => declares.includes(name));

/**
 * Every unit runs inside a function, scripts too. So it can run again in the same context, which
 * is some fifty times cheaper than a new one, and its top-level names can be reached.
 */
function scriptFor(unit: Unit, index: number): Script {
  const known = scripts.get(unit);
  if (known) return known;
  const accessors = unit.declares.map(
    (name) => `get ${name}(){return ${name}},set ${name}(_$){${name}=_$}`,
  );
  const head =
    `(function(module,exports,require,__filename,__dirname,_$declare${unit.usesWindow ? ",window" : ""}){` +
    `return function(${namespacesOf(unit)}){${unit.strict ? '"use strict";' : ""}_$declare({${accessors}});`;
  const script = new Script(`${head}\n${unit.code}\n}})`, {
    filename: `unit:${index}`,
    lineOffset: -1,
  });
  scripts.set(unit, script);
  return script;
}

/** The compiler exports through getters, which made a scorer of several files four times slower. */
const withoutGetters = (exports: object, plain: object): object =>
  Object.defineProperty(Object.assign(plain, exports), "__esModule", { value: true });

/** As Node does, before it runs a module that imports these names. */
function mustExport(
  module: string,
  names: readonly string[] = [],
  exports: unknown,
  unit: Unit,
): void {
  const isThere = (name: string): boolean =>
    name in Object(exports) || (name === "default" && unit.kind !== "esm");
  const missing = names.find((name) => !isThere(name));
  if (missing)
    throw new SyntaxError(
      `The requested module '${module}' does not provide an export named '${missing}'`,
    );
}

/** One loading of a program. A new one in the same realm starts from clean globals. */
export class Modules {
  readonly loaded = new Map<number, Module>();

  constructor(
    private readonly program: Program,
    private readonly realm: Realm,
    entry: number,
    private readonly hooks?: ImportHooks,
  ) {
    for (const name of Object.keys(realm.global)) Reflect.deleteProperty(realm.global, name);
    if (!hooks?.keepsFilesApart)
      shareGlobals(program, entry, realm.global, (unit) => this.load(unit));
  }

  load(index: number): Module {
    const known = this.loaded.get(index);
    if (known) return known;
    const { units } = this.program;
    const unit = units[index];
    if (unit.problem) throw new Unavailable(unit.problem);
    const { realm } = this;
    const module: Module = Object.assign(realm.newObject(), {
      exports: realm.newObject(),
      declared: {},
    });
    this.loaded.set(index, module);
    try {
      realm.guard.during("load", index, () => this.evaluate(unit, index, module));
    } catch (error) {
      // What a file defines above its page code is usable without a browser.
      const text = textOf(error);
      if (!lacksBrowser(text) && !lacksTestRunner(text)) {
        this.loaded.delete(index);
        throw error;
      }
      realm.guard.note("page-code", () => ({ text, stack: stackOf(error) }));
    }
    if (this.hooks?.keepsFilesApart) return module;
    units.forEach((other, otherIndex) => {
      if (other.augments.some((name) => unit.shares.includes(name))) this.load(otherIndex);
    });
    return module;
  }

  valueAt(address: Address): unknown {
    const [, from, ...keys] = address as [string, Root, ...string[]];
    const module = this.load(unitAt(address, this.program));
    const root = from === "global" ? this.realm.global : module[from];
    return keys.reduce((value, key) => (value as Record<string, unknown>)[key], root);
  }

  private evaluate(unit: Unit, index: number, module: Module): void {
    const { global } = this.realm;
    const require = (name: string): unknown =>
      Object.hasOwn(unit.links, name) ? this.follow(name, index) : lateImport(name, this.realm);
    require.resolve = () => this.realm.refuse("require.resolve()");
    require.cache = {};
    Object.assign(module, { id: unit.path, filename: unit.path, children: [], paths: [], require });
    const declare = (declared: Module["declared"]): unknown => (module.declared = declared);
    const wrapper = this.realm.run(scriptFor(unit, index)) as (
      ...args: unknown[]
    ) => typeof wrapper;
    const body = wrapper(module, module.exports, require, unit.path, ".", declare, global);
    const self = { script: global, commonjs: module.exports, esm: undefined }[unit.kind];
    const augmented = namespacesOf(unit).map((name) => (global[name] ??= this.realm.newObject()));
    Reflect.apply(body, self, augmented);
    if (unit.hasFixedExports)
      module.exports = withoutGetters(module.exports as object, this.realm.newObject());
  }

  private follow(name: string, importer: number): unknown {
    const { units } = this.program;
    const link = units[importer].links[name];
    switch (link.to) {
      case "unit": {
        const { exports } = this.load(link.unit);
        if (this.hooks?.checksImports) mustExport(name, link.names, exports, units[link.unit]);
        return this.hooks ? this.hooks.view(exports, importer) : exports;
      }
      case "builtin":
        return builtin(link.name, this.realm);
      case "provided":
        return this.hooks?.provide(link.name);
      case "missing-package":
        // Tests are held to what their own runner would do.
        if (this.hooks) throw new Unavailable(link.why);
        return missingPackage(link.why, this.realm.guard);
      case "nothing":
        throw new Unavailable(link.why);
    }
  }
}
