import fc from "fast-check";
import type { Spec } from "../attempt/find/kata-json";
import { framesOf } from "../bowling/frames";
import { GUTTER, gameWith } from "../bowling/possible-frames";
import { firstIllegalBall, stateAfter, whyIllegal, type Rolls } from "../bowling/rules";
import { illegalBall, isAsked, stageOf, type Question } from "./question";
import { seedFor } from "./rounds";
import { sampledAt } from "./sample";
import { questionsFor } from "./stage-generators";
import type { Stage } from "./stages";
import { hasFailed, type Ask, type FailedTrial } from "./trial";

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

export function smallestOf(trials: readonly FailedTrial[]): FailedTrial {
  let [smallest, least] = [trials[0], Infinity];
  for (const trial of trials) {
    const size = sizeOf(trial.question);
    if (size < least) [smallest, least] = [trial, size];
  }
  return smallest;
}

/** Games one step simpler: a frame emptied or taken out, a ball lowered, or pins moved to the next ball. */
function simplerGames(rolls: Rolls, isFinished: boolean): Rolls[] {
  const frames = framesOf(rolls).map(({ balls }) => balls);
  const join = (changed: Rolls[]): Rolls => (isFinished ? gameWith(0, changed) : changed.flat());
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

function neighboursOf(question: Question): Question[] {
  if (question.kind === "illegal") {
    return simplerGames(question.rolls.slice(0, question.at), false)
      .filter((before) => whyIllegal(stateAfter(before), question.ball))
      .map((before) => illegalBall(before, question.ball));
  }
  const isFinished = question.kind !== "unfinished";
  return [
    ...simplerGames(question.rolls, isFinished)
      .filter((rolls) => stateAfter(rolls).over === isFinished)
      .map((rolls) => ({ ...question, rolls })),
    ...("other" in question
      ? simplerGames(question.other, true).map((other) => ({ ...question, other }))
      : []),
  ];
}

/** Takes the simplest failing neighbour until there is none, and never leaves the stage. */
export async function shrinkGreedily(
  start: FailedTrial,
  spec: Spec,
  ask: Ask,
): Promise<FailedTrial> {
  const [size, stage] = [sizeOf(start.question), stageOf(start.question)];
  const simpler = neighboursOf(start.question).filter(
    (question) => sizeOf(question) < size && stageOf(question) === stage && isAsked(question, spec),
  );
  const failures = simpler.length > 0 ? (await ask(simpler)).filter(hasFailed) : [];
  return failures.length > 0 ? shrinkGreedily(smallestOf(failures), spec, ask) : start;
}

/** Games are sampled in bulk for speed; fast-check shrinks one by replaying it. */
async function shrinkGenerated(
  start: FailedTrial,
  stage: Stage,
  spec: Spec,
  seed: number,
  ask: Ask,
): Promise<FailedTrial> {
  let smallest = start;
  let accident: unknown;
  const property = fc.asyncProperty(
    sampledAt(questionsFor(stage.id, spec), start.index),
    async (question) => {
      if (accident) return true;
      const [trial] = await ask([question]).catch((error: unknown) => ((accident = error), []));
      if (!trial || !hasFailed(trial)) return true;
      smallest = trial;
      return false;
    },
  );
  await fc.check(property, { seed: seedFor(stage, seed), numRuns: 1 });
  if (accident) throw accident;
  return smallest;
}

/** The smallest failure that can be reached from this one within its stage. */
export async function shrink(
  start: FailedTrial,
  stage: Stage,
  spec: Spec,
  seed: number,
  ask: Ask,
): Promise<FailedTrial> {
  const shrunk =
    start.layer === "generated" ? await shrinkGenerated(start, stage, spec, seed, ask) : start;
  return shrinkGreedily(shrunk, spec, ask);
}
