import type { StageId } from "../../bowling/stage-of";
import type { Question } from "../../laws/question";
import { hasFailed, type Result } from "../../laws/result";
import type { Batch } from "../../languages/script";
import { batchOf } from "../../languages/write-script";
import { spread } from "../evidence";

/** Questions, and how the attempt did on them. */
export interface Round {
  readonly stage: StageId;
  readonly before: readonly Result[];
  readonly questions: readonly Question[];
  readonly batch: Batch;
}

export function roundOf(stage: StageId, before: readonly Result[]): Round {
  const questions = before.map(({ question }) => question);
  return { stage, before, questions, batch: batchOf(questions) };
}

export const sampleOf = ({ stage, before }: Round, most: number): Round =>
  roundOf(stage, [...spread(before.filter(hasFailed), most), ...spread(before, most)]);

const isRight = ({ judgement }: Result): boolean => judgement === "right";

export const spoils = ({ before }: Round, after: readonly Result[]): boolean =>
  before.some((result, index) => isRight(result) && !isRight(after[index]));

/** A scorer that breaks down before a question is put has not answered it, so not to fail is too little. */
export const passes = ({ before }: Round, after: readonly Result[]): boolean =>
  !after.some(hasFailed) &&
  after.filter(isRight).length >= before.filter((it) => isRight(it) || hasFailed(it)).length;

export const isOfFinishedGames = ({ stage }: Round): boolean =>
  !["unfinished", "state", "illegal"].includes(stage);
