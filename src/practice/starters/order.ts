import type { Spec } from "../../laws/specs";
import type { Constraint, Style } from "../../attempt/kata-json";

export const LANGUAGES = ["typescript", "python"] as const;

/** What `new` was asked for. */
export interface Order {
  readonly style: Style;
  readonly spec: Spec;
  readonly constraint?: Constraint;
  /** Left out for TypeScript. */
  readonly language?: "python";
  /** Its seed, if it is a drill. */
  readonly drill?: number;
  readonly minutes?: number;
}
