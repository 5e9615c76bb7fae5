import { scoreOf } from "../bowling/reference";
import { isSettled, stateAfter, whyIllegal, type Illegality, type Rolls } from "../bowling/rules";

export const SPECS = ["classic", "strict", "exercism"] as const;
export type Spec = (typeof SPECS)[number];

/** What a spec asks, beyond the right score for every finished game. */
export interface Demands {
  /**
   * What score() does before the game is over:
   * - "when-settled": it is right after a whole frame with no bonus owed, and free otherwise
   * - "so-far": it gives the pins and bonuses so far
   * - "throws": there is no score yet
   */
  readonly midGame: "when-settled" | "so-far" | "throws";
  /** The illegal balls on which roll() must throw. */
  readonly refuses: readonly Illegality[];
  /** Whether the game then goes on as if the ball had never been rolled. */
  readonly goesOn: boolean;
}

const IMPOSSIBLE_PINS = ["negative", "over-ten", "over-standing", "after-the-end"] as const;

export const DEMANDS: Record<Spec, Demands> = {
  classic: { midGame: "when-settled", refuses: [], goesOn: false },
  strict: { midGame: "so-far", refuses: [...IMPOSSIBLE_PINS, "not-whole"], goesOn: true },
  exercism: { midGame: "throws", refuses: IMPOSSIBLE_PINS, goesOn: false },
};

export const specsWhere = (asks: (demands: Demands) => boolean): Spec[] =>
  SPECS.filter((spec) => asks(DEMANDS[spec]));

/** What score() must do after these balls, or undefined where the spec leaves that open. */
export function expectedScore(rolls: Rolls, spec: Spec): number | "throws" | undefined {
  const state = stateAfter(rolls);
  const { midGame } = DEMANDS[spec];
  if (state.over || midGame === "so-far") return scoreOf(rolls);
  if (midGame === "throws") return "throws";
  return isSettled(state) ? scoreOf(rolls) : undefined;
}

export function mustRefuse(before: Rolls, pins: number, spec: Spec): boolean {
  const reason = whyIllegal(stateAfter(before), pins);
  return reason !== undefined && DEMANDS[spec].refuses.includes(reason);
}
