import type { Address } from "../fit/members";
import type { Way } from "../fit/way";
import type { Spec } from "../laws/specs";

/** What a stand-in takes the place of: the scorer, or the interview style's function. */
export type Graded =
  | { readonly kind: "scorer"; readonly way: Way }
  | { readonly kind: "function"; readonly address: Address };

export const addressOf = (graded: Graded): Address =>
  graded.kind === "scorer" ? graded.way.address : graded.address;

export const RIGHT = "right";
export const ALSO_RIGHT = "also-right";

export interface Swap {
  readonly graded: Graded;
  readonly spec: Spec;
  /** A fault's id, or one of two right scorers that differ in all that the spec leaves open. */
  readonly standIn: string;
  /** A test that asks for more scores than this is taken to be in an endless loop, and is ended. */
  readonly mostScores: number;
}
