// The fixed questions of each stage. With them, no known mistake is caught only by a lucky seed.
import { PINS, stateAfter, type Rolls } from "../bowling/rules";
import type { StageId } from "../bowling/stage-of";
import { illegalBall, scoreAfter, type Question } from "./question";
import { mustRefuse, type Spec } from "./specs";
import { illegalSequences, stateSequences } from "./sweep-calls";
import { disturbedGames, endedGames, finishedSweep, midGames, routes } from "./sweep-games";

/** Every ball above the pins standing, and the simplest of each other way to be illegal. */
function ballsIllegalAfter(rolls: Rolls): number[] {
  const lowest = stateAfter(rolls).standing + 1;
  const tooMany = Array.from({ length: PINS + 2 - lowest }, (_, index) => lowest + index);
  return [...tooMany, -1, 0.5, NaN];
}

function refusals(spec: Spec): Question[] {
  const offer = (rolls: Rolls, balls: readonly number[]): Question[] =>
    balls
      .filter((ball) => mustRefuse(rolls, ball, spec))
      .map((ball) => illegalBall(rolls, ball, spec));
  return [
    ...routes().flatMap((rolls) => offer(rolls, ballsIllegalAfter(rolls))),
    ...endedGames().flatMap((rolls) => offer(rolls, [0, 1, 10])),
  ];
}

export function sweepOf(stage: StageId, spec: Spec): readonly Question[] {
  switch (stage) {
    case "unfinished":
      return midGames().flatMap((rolls) => scoreAfter(rolls, spec) ?? []);
    case "state":
      return [...disturbedGames(), ...stateSequences(spec)];
    case "illegal":
      return [...refusals(spec), ...illegalSequences(spec)];
    default:
      return finishedSweep(stage);
  }
}
