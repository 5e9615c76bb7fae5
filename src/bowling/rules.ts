export const PINS = 10;
export const FRAMES = 10;

/** The pins felled by each ball of a game, in order. */
export type Rolls = readonly number[];

/** All that the rules remember between two balls. */
export interface RuleState {
  /** 1 to 10. */
  readonly frame: number;
  /** Balls already rolled in this frame. */
  readonly ball: number;
  readonly standing: number;
  /** How many marks of frames 1 to 9 are waiting for the next ball. */
  readonly owedNext: number;
  /** How many are waiting for the ball after that. */
  readonly owedAfterNext: number;
  /** Whether the tenth frame has had its mark, so that any further ball is a fill ball. */
  readonly filling: boolean;
  readonly over: boolean;
}

export const START: RuleState = {
  frame: 1,
  ball: 0,
  standing: PINS,
  owedNext: 0,
  owedAfterNext: 0,
  filling: false,
  over: false,
};

export type Illegality = "not-whole" | "negative" | "over-ten" | "after-the-end" | "over-standing";

/** Why a ball can't be rolled now, or undefined if it can. */
export function whyIllegal(state: RuleState, pins: number): Illegality | undefined {
  if (!Number.isInteger(pins)) return "not-whole";
  if (pins < 0) return "negative";
  if (pins > PINS) return "over-ten";
  if (state.over) return "after-the-end";
  return pins > state.standing ? "over-standing" : undefined;
}

/** The state after one legal ball. */
export function advance(state: RuleState, pins: number): RuleState {
  const cleared = pins === state.standing;
  const inTenth = state.frame === FRAMES;
  const filling = inTenth && (state.filling || cleared);
  const endsFrame = !inTenth && (cleared || state.ball === 1);
  const isMark = !inTenth && cleared;
  return {
    frame: endsFrame ? state.frame + 1 : state.frame,
    ball: endsFrame ? 0 : state.ball + 1,
    standing: endsFrame || cleared ? PINS : state.standing - pins,
    owedNext: state.owedAfterNext + (isMark ? 1 : 0),
    owedAfterNext: isMark && state.ball === 0 ? 1 : 0,
    filling,
    over: inTenth && state.ball === (filling ? 2 : 1),
  };
}

/** The state after a run of legal balls. */
export function stateAfter(rolls: Rolls): RuleState {
  return rolls.reduce(advance, START);
}

interface IllegalBall {
  readonly index: number;
  readonly reason: Illegality;
  /** The state in which the ball was rolled. */
  readonly state: RuleState;
}

/** The first ball that breaks the rules, if any does. */
export function firstIllegalBall(rolls: Rolls): IllegalBall | undefined {
  let state = START;
  for (let index = 0; index < rolls.length; index++) {
    const reason = whyIllegal(state, rolls[index]);
    if (reason) return { index, reason, state };
    state = advance(state, rolls[index]);
  }
  return undefined;
}

/** Why a ball can't be rolled, as a clause: "only 4 pins are standing". */
export function explainIllegality(reason: Illegality, state: RuleState): string {
  switch (reason) {
    case "not-whole":
      return "a ball fells a whole number of pins";
    case "negative":
      return "a ball can't fell fewer than 0 pins";
    case "over-ten":
      return "there are only 10 pins";
    case "after-the-end":
      return "the game is over";
    case "over-standing":
      return state.standing === 1
        ? "only 1 pin is standing"
        : `only ${state.standing} pins are standing`;
  }
}

/** Whether the game rests between frames with no bonus owed, so that its score is beyond dispute. */
export function isSettled(state: RuleState): boolean {
  return state.frame > 1 && state.ball === 0 && state.owedNext === 0;
}
