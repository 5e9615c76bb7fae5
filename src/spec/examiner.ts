import type { Spec } from "../attempt/find/kata-json";
import type { Question } from "./question";
import type { Trial } from "./trial";

/** How the steps of a scenario reach the attempt. Cucumber's World holds one. */
export interface Examiner {
  readonly spec: Spec;
  /** Undefined if the question is not put, as when its topic was not asked for. */
  ask(question: Question): Promise<Trial | undefined>;
  /** What a step gives Cucumber when its question is not put. "skipped" also skips the steps after it. */
  readonly whenNotAsked?: "skipped";
}
