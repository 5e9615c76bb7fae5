import fc from "fast-check";
import { framesOf } from "../bowling/frames";
import { GUTTER, amongGutters } from "../bowling/possible-frames";
import { firstIllegalBall, stateAfter, type Rolls } from "../bowling/rules";
import { callsOf, movesOf } from "../laws/calls";
import { runsOf } from "../laws/generate";
import { illegalBall, scoreAfter, stageOf, type Call, type Question } from "../laws/question";
import { hasFailed, type Ask, type FailedResult } from "../laws/result";
import { mustRefuse, type Spec } from "../laws/specs";
import type { Stage } from "../laws/stages";

const KINDS_BY_EASE = ["twice", "between", "after", "interleaved"];

function sizeOfGame(rolls: Rolls): number {
  let frames = 0;
  let pins = 0;
  let lateness = 0;
  for (let frame = 0, first = 0; first < rolls.length; frame++) {
    const end =
      frame === 9 ? rolls.length : Math.min(rolls.length, first + (rolls[first] === 10 ? 1 : 2));
    const before = pins;
    for (; first < end; first++) pins += rolls[first];
    if (pins === before) continue;
    frames++;
    lateness += frame;
  }
  return frames * 1e6 + pins * 1e3 + lateness * 10 + rolls.length / 10;
}

/** Lower is easier to take in: fewest frames with pins, then fewest pins, then earliest. */
function sizeOf(question: Question): number {
  if (question.kind === "calls") {
    const ofOtherGame = question.calls.filter(({ game }) => game === 1).length;
    return 1e10 + 100 * question.calls.length + ofOtherGame;
  }
  if (question.kind === "illegal") {
    const oddness = Number.isInteger(question.ball)
      ? Math.abs(question.ball) / 1e3
      : Number.isNaN(question.ball)
        ? 2e9
        : 1e9;
    return sizeOfGame(question.rolls.slice(0, question.at)) + oddness;
  }
  const other = "other" in question ? sizeOfGame(question.other) : 0;
  return (KINDS_BY_EASE.indexOf(question.kind) + 1) * 1e8 + sizeOfGame(question.rolls) + other;
}

export function smallestOf(results: readonly FailedResult[]): FailedResult {
  let [smallest, least] = [results[0], Infinity];
  for (const result of results) {
    const size = sizeOf(result.question);
    if (size < least) [smallest, least] = [result, size];
  }
  return smallest;
}

/** Games one step simpler: a frame emptied or taken out, a ball lowered, or pins moved to the next ball. */
function simplerGames(rolls: Rolls, isFinished: boolean): Rolls[] {
  const frames = framesOf(rolls).map(({ balls }) => balls);
  const join = (changed: Rolls[]): Rolls =>
    isFinished ? amongGutters(0, changed) : changed.flat();
  const withFramesChanged = frames.flatMap((_, index) => [
    join(frames.with(index, GUTTER)),
    join(frames.toSpliced(index, 1)),
    join([GUTTER, ...frames.toSpliced(index, 1)]),
  ]);
  const withBallsChanged = frames.flatMap((balls, index) =>
    balls.flatMap((pins, ball) =>
      Array.from({ length: pins }, (_, lower) => {
        const lowered = balls.length === 1 ? [lower, 0] : balls.with(ball, lower);
        const moved = lowered.map((each, other) =>
          other === ball + 1 ? each + pins - lower : each,
        );
        return [lowered, moved].map((frame) => join(frames.with(index, frame)));
      }).flat(),
    ),
  );
  return [
    ...withFramesChanged,
    ...withBallsChanged,
    ...(isFinished ? [] : [rolls.slice(0, -1)]),
  ].filter((game) => !firstIllegalBall(game));
}

/** The calls cut short, with one or two left out, or all on the first game. */
const fewerCalls = (calls: readonly Call[]): Call[][] => [
  ...calls.flatMap((_, at) => [calls.slice(0, at), calls.toSpliced(at, 1), calls.toSpliced(at, 2)]),
  calls.map((call) => ({ ...call, game: 0 })),
];

function neighboursOf(question: Question, spec: Spec): Question[] {
  const finished = (rolls: Rolls): Rolls[] =>
    simplerGames(rolls, true).filter((game) => stateAfter(game).over);
  switch (question.kind) {
    case "finished":
    case "unfinished":
      return simplerGames(question.rolls, question.kind === "finished").flatMap(
        (rolls) => scoreAfter(rolls, spec) ?? [],
      );
    case "twice":
    case "between":
      return finished(question.rolls).map((rolls) => ({ ...question, rolls }));
    case "after":
    case "interleaved":
      return [
        ...finished(question.rolls).map((rolls) => ({ ...question, rolls })),
        ...finished(question.other).map((other) => ({ ...question, other })),
      ];
    case "illegal":
      return simplerGames(question.rolls.slice(0, question.at), false)
        .filter((before) => mustRefuse(before, question.ball, spec))
        .map((before) => illegalBall(before, question.ball, spec));
    case "calls":
      return fewerCalls(question.calls).map((calls) => callsOf(movesOf(calls), spec));
  }
}

/** Takes the simplest failing neighbour until there is none, and never leaves the stage. */
export async function shrinkGreedily(
  start: FailedResult,
  spec: Spec,
  ask: Ask,
): Promise<FailedResult> {
  const [size, stage] = [sizeOf(start.question), stageOf(start.question)];
  const simpler = neighboursOf(start.question, spec).filter(
    (question) => sizeOf(question) < size && stageOf(question) === stage,
  );
  const failures = simpler.length > 0 ? (await ask(simpler)).filter(hasFailed) : [];
  return failures.length > 0 ? shrinkGreedily(smallestOf(failures), spec, ask) : start;
}

/** Generated games are played in bulk. To shrink one, fast-check runs the stage's laws itself. */
export async function shrinkGenerated(
  stage: Stage,
  spec: Spec,
  seed: number,
  ask: Ask,
): Promise<FailedResult | undefined> {
  for (const { questions, parameters } of runsOf(stage, spec, seed)) {
    let smallest: FailedResult | undefined;
    let stop: unknown;
    const law = fc.asyncProperty(questions, async (question) => {
      if (stop || stageOf(question) !== stage.id) return true;
      const [result] = await ask([question]).catch((error: unknown) => ((stop = error), []));
      if (!result || !hasFailed(result)) return true;
      smallest = result;
      return false;
    });
    await fc.check(law, parameters);
    if (stop) throw stop;
    if (smallest) return smallest;
  }
  return undefined;
}
