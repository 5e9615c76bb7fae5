// The rules that a scenario is held to: the usual ones, or a twist's.
import { readGame } from "../src/bowling/notation/read-game";
import { playedOut } from "../src/bowling/possible-frames";
import { scoreOf } from "../src/bowling/reference";
import { explainIllegality, firstIllegalBall, stateAfter, type Rolls } from "../src/bowling/rules";
import { finishedGame, scoreAfter, type ScoreQuestion } from "../src/laws/question";
import type { Spec } from "../src/laws/specs";
import { cardOf, withMisses } from "../src/twists/card";
import { readBalls } from "../src/twists/read-balls";
import type { TwistRules } from "../src/twists/twists";

export interface GameRules {
  readonly gutterFrame: Rolls;
  /** "ball 2 can't be 7: only 4 pins are standing". */
  whyIllegal(rolls: Rolls): string | undefined;
  isOver(rolls: Rolls): boolean;
  scoreOf(rolls: Rolls): number;
  playedOut(rolls: Rolls): Rolls;
  /** Undefined unless the marks are one legal game. */
  read(marks: string): Rolls | undefined;
  /** Undefined where no score is due. */
  scoreQuestion(rolls: Rolls): ScoreQuestion | undefined;
}

export const usualRules = (spec: Spec): GameRules => ({
  gutterFrame: [0, 0],
  whyIllegal(rolls) {
    const illegal = firstIllegalBall(rolls);
    if (!illegal) return undefined;
    const { index, reason, state } = illegal;
    return `ball ${index + 1} can't be ${rolls[index]}: ${explainIllegality(reason, state)}`;
  },
  isOver: (rolls) => stateAfter(rolls).over,
  scoreOf,
  playedOut: (rolls) => playedOut(rolls),
  read(marks) {
    const reading = readGame(marks);
    return reading.kind === "game" ? reading.rolls : undefined;
  },
  scoreQuestion: (rolls) => scoreAfter(rolls, spec),
});

export const twistedRules = (rules: TwistRules): GameRules => ({
  gutterFrame: Array(rules.ballsToARack).fill(0),
  whyIllegal: (rolls) => cardOf(rolls, rules).illegal,
  isOver: (rolls) => cardOf(rolls, rules).isOver,
  scoreOf: (rolls) => cardOf(rolls, rules).score,
  playedOut: (rolls) => withMisses(rolls, rules),
  read(marks) {
    const rolls = readBalls(marks, rules);
    return typeof rolls === "string" ? undefined : rolls;
  },
  scoreQuestion(rolls) {
    const { isOver, score } = cardOf(rolls, rules);
    return isOver ? finishedGame(rolls, score) : undefined;
  },
});
