import type { SourceTools } from "../languages/source-tools";
import type { GameFailure, Trail } from "./failure";
import { followBall } from "./follow-ball";
import { forkIn } from "./fork";
import { unwrittenRule } from "./unwritten-rule";
import { watcherOf } from "./watch";

/**
 * What watching the scorer at work shows of a failure. Unlike a mend, it needs no edit.
 * @param isOwn whether a file is the learner's
 * @throws Stopped
 */
export async function trailOf(
  stage: string,
  { question, miscount }: GameFailure,
  source: SourceTools,
  isOwn: (file: string) => boolean,
): Promise<Trail | undefined> {
  const watch = watcherOf(source, isOwn);
  const isOneMark = stage === "spare" || stage === "strike";
  const unwritten = isOneMark ? await unwrittenRule(stage, watch) : undefined;
  if (unwritten) return unwritten;
  const fork = question.kind === "finished" ? await forkIn(question.rolls, watch) : undefined;
  return fork ?? (miscount && followBall(question.rolls, miscount, watch));
}
