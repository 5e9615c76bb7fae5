import type { StageId } from "../bowling/stage-of";
import type { Result } from "../laws/result";
import type { Spec } from "../laws/specs";
import type { Isolation, Runner } from "../languages/runner";
import type { Rule } from "./failure";

export type Layer = "scenarios" | "sweep" | "generated";

export type StageResults = Readonly<Record<Layer, readonly Result[]>>;

/** A question that a scenario put, under its rule. */
export interface Example {
  readonly rule: Rule;
  readonly result: Result;
}

/** What a check has seen of a scorer, and the way to ask it more. */
export interface Evidence {
  readonly runner: Runner;
  readonly isolation: Isolation;
  readonly spec: Spec;
  readonly seed: number;
  /** The stages that were played to their end, in teaching order. */
  readonly stages: ReadonlyMap<StageId, StageResults>;
  readonly examples: readonly Example[];
}

export const allOf = ({ sweep, generated, scenarios }: StageResults): Result[] =>
  sweep.concat(generated, scenarios);

/** At most this many items, evenly spaced. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0);
}
