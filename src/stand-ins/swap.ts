import type { Address } from "../fit/members";
import type { Way } from "../fit/way";
import type { Spec } from "../laws/specs";
import type { Twist } from "../twists/twists";

/** What a stand-in takes the place of: the scorer, or the interview style's function. */
export type Graded =
  | { readonly kind: "scorer"; readonly way: Way }
  | { readonly kind: "function"; readonly address: Address };

export const addressOf = (graded: Graded): Address =>
  graded.kind === "scorer" ? graded.way.address : graded.address;

export const RIGHT = "right";
export const ALSO_RIGHT = "also-right";
/** It takes any legal ball, and no score that it gives could be right. */
export const NONSENSE = "nonsense";

export const isRight = (standIn: string): boolean => standIn === RIGHT || standIn === ALSO_RIGHT;

/** How fast-check finds one example again. */
export interface Replay {
  readonly seed: number;
  readonly path: string;
}

export interface Swap {
  readonly graded: Graded;
  readonly spec: Spec;
  /** Under a twist there are no faults, only the two right scorers. */
  readonly twist?: Twist;
  /** A fault's id, or one of two right scorers that differ in all that the spec leaves open. */
  readonly standIn: string;
  /** A test that asks for more scores than this is taken to be in an endless loop, and is ended. */
  readonly mostScores: number;
  /** Seeds whatever the tests draw by chance. */
  readonly luck?: number;
  /** Whether a property that fails goes on to its smallest counterexample. */
  readonly shrinks?: boolean;
  /** Properties are to try this example alone. */
  readonly replay?: Replay;
}
