// What the parent and the child must agree on to play instrumented code.
import type { PlayInput, PlayOutput } from "../child/play";

/** The global through which instrumented code reports. */
export const PROBE = "_$probe";

/** A value that no scorer comes to by itself, planted to see where it arrives. */
export const MARKER = 0.123456789;

type ValueKind = "read" | "opened" | "return" | "end" | "operand";
type WorkingKind = "sum" | "side" | "decision" | "unused";
type CoveredKind = "block" | "statement" | "condition" | "write";

/** The bits that say how a condition came out. Code that ran counts as true. */
export const Seen = { true: 1, false: 2 } as const;

/** A stretch of a unit's code that reports. An "opened" value is read only to take a member of it. */
export interface Site {
  readonly kind: "loop" | "throw" | ValueKind | WorkingKind | CoveredKind;
  readonly unit: number;
  readonly start: number;
  readonly end: number;
}

/** A value that is no number, seen at a site. They are numbered in the order in which they come. */
export interface Oddity {
  readonly site: number;
  readonly text: string;
  /** For an operand: how many values had come by its site before. */
  readonly turn?: number;
  /** If it was read from a list: which item, and the list then, with null for all but numbers. */
  readonly item?: { readonly index: number; readonly list: readonly (number | null)[] };
}

/** An addition of two numbers, or a decision. */
export type Happening =
  | { readonly site: number; readonly left: number; readonly right: number }
  | { readonly site: number; readonly outcome: boolean };

export interface Experiment {
  /** To let each call run on until one loop proves endless, rather than count its steps. */
  readonly seeksLoop?: boolean;
  /** From the oddity of this number on, odd operands count as 0. */
  readonly healsFrom?: number;
  /** The oddity of this number gives way to the marker. */
  readonly plantsAt?: number;
  /** The decision at this site is made to have these outcomes, in turn. */
  readonly steers?: { readonly site: number; readonly outcomes: readonly boolean[] };
}

export interface ProbeReport {
  readonly oddities: Oddity[];
  /** The operands at which the marker arrived. */
  readonly arrivals: Pick<Oddity, "site" | "turn">[];
  readonly happenings: Happening[];
  /** The latest value that was thrown: at which step of the batch, and from which site at first. */
  thrown?: { readonly at: number; readonly site: number };
  /** For each site that reports its coverage: the bits of `Seen`. */
  readonly seen: number[];
  argument?: readonly (number | null)[];
  /** The step of the batch that was cut off, and the loop that it was in. */
  endless?: { readonly at: number; readonly site?: number };
}

export interface ProbedInput extends Experiment {
  readonly play: PlayInput;
}

export interface ProbedOutput extends ProbeReport {
  readonly played: PlayOutput;
}
