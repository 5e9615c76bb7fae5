// The smallest failing game is not yet the one that teaches best.
import { framesOf } from "../bowling/frames";
import { GUTTER, amongGutters } from "../bowling/possible-frames";
import type { Rolls } from "../bowling/rules";
import { describeReply } from "../laws/observation";
import { finishedGame, scoreAfter, stageOf } from "../laws/question";
import { hasFailed, type Ask, type FailedResult } from "../laws/result";
import type { Spec } from "../laws/specs";
import { PLAIN_PINS, withDistinctBalls, withSameMarks } from "./same-marks";

const repeatsIn = (rolls: Rolls): number =>
  rolls.filter((pins, index) => pins % 10 !== 0 && rolls.indexOf(pins) < index).length;

/** For each ball, whether it stays a miss: in a frame with no pins, unless the whole game is one frame. */
function blanksIn(rolls: Rolls): boolean[] {
  const frames = framesOf(rolls);
  return frames.flatMap(({ balls, kind }) => {
    const isBlank = frames.length > 1 && balls.every((pins) => pins === 0);
    return balls.map((pins) => pins === 0 && (isBlank || kind === "spare" || kind === "strike"));
  });
}

/** For a mistake that needs some balls just as they are: one ball that repeats another, changed. */
const withOneRepeatChanged = (rolls: Rolls): Rolls[] =>
  rolls.flatMap((pins, changed) =>
    pins % 10 !== 0 && rolls.indexOf(pins) !== rolls.lastIndexOf(pins)
      ? PLAIN_PINS.map((other) =>
          withSameMarks(rolls, (index, limit) =>
            Math.min(index === changed ? other : rolls[index], limit - 1),
          ),
        )
      : [],
  );

/** The same failure with 3 and 4 for 1 and 1, or for 1 and 0: its answer then shows which ball is which. */
export async function withBallsToldApart(
  start: FailedResult,
  spec: Spec,
  ask: Ask,
): Promise<FailedResult> {
  const { question } = start;
  if (question.kind === "calls" || question.kind === "illegal") return start;
  const { rolls } = question;
  const blanks = blanksIn(rolls);
  const questions = [
    ...withDistinctBalls(rolls, (index) => blanks[index] ?? true),
    ...withDistinctBalls(rolls, (index) => !rolls[index]),
    ...withOneRepeatChanged(rolls),
  ]
    .filter((game) => repeatsIn(game) <= repeatsIn(rolls))
    .sort((a, b) => repeatsIn(a) - repeatsIn(b))
    .map((game) =>
      "expected" in question ? scoreAfter(game, spec)! : { ...question, rolls: game },
    )
    .filter((each) => stageOf(each) === stageOf(question));
  return (await ask(questions)).find(hasFailed) ?? start;
}

/** By how much an answer is wrong, or else what it is. */
const errorOf = ({ judgement: { actual, expected } }: FailedResult): number | string =>
  typeof actual === "number" ? actual - Number(expected) : describeReply(actual);

/**
 * A stage may need a frame that the mistake does not: a strike before two misses belongs to
 * "zeros". Such a frame is emptied if the answer stays wrong in just the same way.
 */
export async function withoutIdleFrames(start: FailedResult, ask: Ask): Promise<FailedResult> {
  if (start.question.kind !== "finished") return start;
  const frames = framesOf(start.question.rolls);
  const balls = frames.map((frame) => frame.balls);
  const emptied = frames.flatMap(({ kind, points }, index) =>
    kind === "open" && points > 0 ? finishedGame(amongGutters(0, balls.with(index, GUTTER))) : [],
  );
  const failures = emptied.length > 0 ? (await ask(emptied)).filter(hasFailed) : [];
  const same = failures.find((failure) => errorOf(failure) === errorOf(start));
  return same ? withoutIdleFrames(same, ask) : start;
}
