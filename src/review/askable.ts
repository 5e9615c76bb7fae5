import type { Runner } from "../languages/runner";
import type { Question } from "../laws/question";
import type { Topic } from "../laws/stages";

/**
 * Whether a question can be put to this scorer just as it is worded. A function of whole games has no
 * unfinished game to score, and a throw would be the harness's own.
 */
export function canBeAsked(runner: Runner, question: Question): boolean {
  const has = (topic: Topic): boolean => !runner.leftOut.some((it) => it.topic === topic);
  const takesBalls = runner.chosen?.way.notation === undefined;
  const scoresAfterAnyBall = takesBalls && has("unfinished");
  const hasSecondGame = has("state");
  switch (question.kind) {
    case "finished":
    case "twice":
      return !runner.whyNotAsked?.(question.rolls);
    case "unfinished":
      return has("unfinished") && !runner.whyNotAsked?.(question.rolls);
    case "between":
      return scoresAfterAnyBall;
    case "after":
      return hasSecondGame && !runner.whyNotAsked?.(question.other);
    case "interleaved":
      return hasSecondGame && takesBalls;
    case "calls":
      return (
        scoresAfterAnyBall && (hasSecondGame || question.calls.every(({ game }) => game === 0))
      );
    case "illegal":
      return has("illegal");
  }
}
