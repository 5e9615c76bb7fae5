import type { Scorer } from "../bowling/scorer";
import { cardOf } from "../twists/card";
import type { TwistRules } from "../twists/twists";
import type { Recorder, Refuse } from "./usage";

/**
 * A right scorer under a twist.
 * @param isLenient whether it ignores an illegal ball, and has no score in mid-game. A twist leaves both open.
 */
export function twistScorer(
  rules: TwistRules,
  isLenient: boolean,
  recorder: Recorder,
  refuse: Refuse,
): Scorer {
  const rolls: number[] = [];
  return {
    roll(pins: number): void {
      recorder.usage.called = true;
      const { illegal } = cardOf([...rolls, pins], rules);
      if (!illegal) return void rolls.push(pins);
      recorder.usage.open ??= `rolls an illegal ball (${illegal})`;
      if (!isLenient) refuse(illegal);
    },
    score(): number {
      recorder.usage.called = true;
      const { score, isOver } = cardOf(rolls, rules);
      if (!isOver) recorder.usage.open ??= "asks for the score of an unfinished game";
      return recorder.scored(isOver || !isLenient ? score : NaN);
    },
  };
}
