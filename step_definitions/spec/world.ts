import { setWorldConstructor } from "@cucumber/cucumber";
import {
  explainIllegality,
  firstIllegalBall,
  stateAfter,
  type Rolls,
} from "../../src/bowling/rules";
import type { Examiner } from "../../src/spec/examiner";

/** One scenario's game. Its balls reach the attempt only when a Then step asks something. */
export class GameWorld {
  /** Set by whoever runs the scenarios. */
  examiner!: Examiner;
  rolls: Rolls = [];
  otherGame?: Rolls;

  get isOver(): boolean {
    return stateAfter(this.rolls).over;
  }

  roll(balls: Rolls): void {
    this.rolls = legal([...this.rolls, ...balls]);
  }
}

/** @throws Error naming the ball, if the scenario's game breaks the rules */
export function legal(rolls: Rolls): Rolls {
  const illegal = firstIllegalBall(rolls);
  if (!illegal) return rolls;
  const { index, reason, state } = illegal;
  throw new Error(
    `Its ball ${index + 1} can't be ${rolls[index]}: ${explainIllegality(reason, state)}.`,
  );
}

setWorldConstructor(GameWorld);
