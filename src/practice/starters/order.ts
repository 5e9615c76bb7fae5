import type { Spec } from "../../laws/specs";
import type { Constraint, Style } from "../../attempt/kata-json";
import type { StarterFiles } from "../../languages/language";
import { STARTERS } from "../../languages/locate";

/** The kata's own language, which has every style, constraint and drill. */
export const OWN_LANGUAGE = "typescript";

export const STARTER_LANGUAGES: readonly string[] = [OWN_LANGUAGE, ...STARTERS.map(({ id }) => id)];

/** What `new` was asked for. */
export interface Order {
  readonly style: Style;
  readonly spec: Spec;
  readonly constraint?: Constraint;
  /** Left out for TypeScript. */
  readonly language?: string;
  /** That language's own starter. */
  readonly languageFiles?: StarterFiles;
  /** Its seed, if it is a drill. */
  readonly drill?: number;
  readonly minutes?: number;
}
