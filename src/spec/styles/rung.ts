import type { StyleAnswer, StyleCall } from "../../attempt/child/style.bundle";
import type { Hints } from "../verdict";

/** One thing that is wrong, with the stack of the throw behind it, if any. */
export interface Complaint {
  readonly text: string;
  readonly stack?: string;
}

export interface Inquiry {
  readonly calls: readonly StyleCall[];
  /** The answers are in step with the calls. */
  judge(answers: readonly StyleAnswer[]): Complaint[];
}

/** The stage that a style adds to the ladder: its own point. */
export interface Rung {
  readonly id: string;
  readonly title: string;
  /** The heading of its failure. */
  readonly rule: string;
  readonly exportName: string;
  readonly hints: Hints;
  /** @param isScorerRight whether the spec's own stages found nothing wrong */
  inquiry(seed: number, isScorerRight: boolean): Inquiry;
}
