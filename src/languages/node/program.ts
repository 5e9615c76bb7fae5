import type { Address } from "../../fit/members";

/** Where an import leads. */
export type Link =
  /** `names` are those that plain JavaScript takes from it with `import`. */
  | { readonly to: "unit"; readonly unit: number; readonly names?: readonly string[] }
  | { readonly to: "builtin"; readonly name: string }
  /** Supplied by whoever runs the program, as the test runner supplies chai. */
  | { readonly to: "provided"; readonly name: string }
  /** A package that is not installed. The code can run until it uses something of it. */
  | { readonly to: "missing-package"; readonly why: string }
  | { readonly to: "nothing"; readonly why: string };

/** One source file, ready to run. */
export interface Unit {
  /** Relative to the attempt's folder, with forward slashes. */
  readonly path: string;
  readonly kind: "esm" | "commonjs" | "script";
  readonly code: string;
  readonly strict: boolean;
  readonly links: Readonly<Record<string, Link>>;
  /** Names declared at the top level. */
  readonly declares: readonly string[];
  /** Names that other scripts may use as globals. */
  readonly shares: readonly string[];
  /** Globals that it adds members to, as in `Game.prototype.score = …`. */
  readonly augments: readonly string[];
  /** Whether it publishes through `window`, and so needs one. */
  readonly usesWindow: boolean;
  /** Whether no export of this ES module can change once it has run. */
  readonly hasFixedExports?: boolean;
  /** The names that statements at the top level define, each with its line of `code`. */
  readonly definitions?: readonly (readonly [line: number, name: string])[];
  /** Why the file does not compile. Running it throws this. */
  readonly problem?: string;
}

/** All the learner's code that the child may run. Stack frames name unit N as "unit:N". */
export interface Program {
  readonly units: readonly Unit[];
}

/** Where in a file that has run a value is looked for. An address is the file's path, this, and then keys. */
export type Root = "exports" | "declared" | "global";

export const unitAt = ([file]: Address, { units }: Program): number =>
  units.findIndex(({ path }) => path === file);

export const unitsImportedBy = ({ links }: Unit): number[] =>
  Object.values(links).flatMap((link) => (link.to === "unit" ? link.unit : []));
