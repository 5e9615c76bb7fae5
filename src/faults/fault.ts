import { scoreOf } from "../bowling/reference";
import {
  START,
  advance,
  whyIllegal,
  type Illegality,
  type Rolls,
  type RuleState,
} from "../bowling/rules";
import type { Scorer } from "../bowling/scorer";
import type { StageId } from "../bowling/stage-of";

/** A ball about to be rolled. */
export interface Ball {
  readonly pins: number;
  readonly state: RuleState;
  readonly before: Rolls;
  readonly illegality?: Illegality;
}

/** The ways in which a scorer departs from a right one. What is left out is right. */
export interface Flaw {
  /** Its arithmetic. */
  readonly total?: (rolls: Rolls) => number;
  /** What it answers before the game is over. */
  readonly midGame?: (rolls: Rolls, state: RuleState) => number;
  readonly refusesLegal?: (ball: Ball) => boolean;
  readonly acceptsIllegal?: (ball: Ball) => boolean;
  readonly keepsRefused?: boolean;
  /** What it does to its games' memory. Called once for each loading of the module. */
  readonly memory?: (newGame: () => Scorer, total: (rolls: Rolls) => number) => () => Scorer;
}

export type SpecName = "classic" | "strict" | "exercism";

/** A known wrong way to score. */
export interface Fault {
  readonly id: string;
  /** The first stage that it fails. */
  readonly stage: StageId;
  /** Completes "Likely cause: …". It says what the answers show, since many mechanisms give the same. */
  readonly cause: string;
  /** A question to think about, and a general tip. */
  readonly hints: readonly [question: string, tip: string];
  /** The specs under which it is a mistake of its own, if not all that have its stage. */
  readonly specs?: readonly SpecName[];
  /** The usual form of the mistake, then others that differ only in passing. */
  readonly forms: readonly [Flaw, ...Flaw[]];
}

export function noScoreYet(): never {
  throw new Error("The game is not over");
}

/**
 * Loads a scorer with this flaw, as if it were a module, and gives a maker of its games.
 * @param waitsForEnd whether a right scorer has no score before the game is over
 */
export function loadScorer(flaw: Flaw, waitsForEnd: boolean): () => Scorer {
  const { total = scoreOf, refusesLegal, acceptsIllegal, keepsRefused, memory } = flaw;
  const midGame = flaw.midGame ?? (waitsForEnd ? noScoreYet : total);
  const newGame = (): Scorer => {
    const rolls: number[] = [];
    let state = START;
    return {
      roll(pins: number): void {
        const illegality = whyIllegal(state, pins);
        const ball = { pins, state, before: rolls, illegality };
        const isRefused = illegality ? !acceptsIllegal?.(ball) : refusesLegal?.(ball);
        if (!isRefused || keepsRefused) rolls.push(pins);
        if (isRefused) throw new Error("That ball is not allowed");
        if (!state.over) state = advance(state, Math.min(Math.max(pins | 0, 0), state.standing));
      },
      score: () => (state.over ? total(rolls) : midGame(rolls, state)),
    };
  };
  return memory ? memory(newGame, total) : newGame;
}
