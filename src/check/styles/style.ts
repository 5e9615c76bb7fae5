import type { Hints } from "../../explain/failure";
import type { Place } from "../../attempt/errors";
import type { ExportAnswer, ExportCall } from "../../languages/runner";

/** One thing that is wrong, with the line of the throw behind it, if any. */
export interface Complaint {
  readonly text: string;
  readonly place?: Place;
}

export interface StyleQuestions {
  readonly calls: readonly ExportCall[];
  /** The answers are in step with the calls. */
  judge(answers: readonly ExportAnswer[]): Complaint[];
}

/** The stage that a style adds to the ladder: its own point. */
export interface StyleStage {
  readonly id: string;
  readonly title: string;
  /** The heading of its failure. */
  readonly rule: string;
  readonly exportName: string;
  readonly hints: Hints;
  /** @param isScorerRight whether the spec's own stages found nothing wrong */
  inquiry(seed: number, isScorerRight: boolean): StyleQuestions;
}
