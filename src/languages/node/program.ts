import type { Calls } from "../../fit/calls";

/** Where an import leads. */
export type Link =
  | { readonly to: "unit"; readonly unit: number }
  | { readonly to: "builtin"; readonly name: string }
  /** Supplied by whoever runs the program, as the test runner supplies chai. */
  | { readonly to: "provided"; readonly name: string }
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
  /** Why the file does not compile. Running it throws this. */
  readonly problem?: string;
}

/** All the learner's code that the child may run. Stack frames name unit N as "unit:N". */
export interface Program {
  readonly units: readonly Unit[];
}

/** The way to a value once a unit has run. */
export interface Reach {
  readonly unit: number;
  readonly from: "exports" | "declared" | "global";
  readonly keys: readonly string[];
}

/** Something from which games are made. */
export interface Maker {
  readonly reach: Reach;
  /** With "module", the value is itself the game, and each new game loads the module anew. */
  readonly build: "new" | "call" | "module";
  /** The attempt's own class of frames, for a game that wants to be given those. */
  readonly frameClass?: Reach;
}

/** Which scorer to play, and how. */
export type Target = Maker &
  Calls & {
    /** Whether the score is a method. One that overwrites itself with its answer must not pass for a field. */
    readonly scoreIsMethod: boolean;
  };
