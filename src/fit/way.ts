import type { Address, Candidate } from "./members";
import type { Notation } from "./notation/notation";

/** The name that a game is given if it wants a player's. */
export const PLAYER = "Ann";

/** How the balls go in. */
export type Intake = (
  | {
      /** game.roll(pins) | game = game.roll(pins) | state = roll(state, pins) */
      readonly takes: "ball" | "next-game" | "state";
      readonly notation?: undefined;
    }
  /** A frame at a time, or the whole game at once. */
  | { readonly takes: "frame" | "game"; readonly notation: Notation }
) & {
  /** The member that takes them. Without one, they go to the constructor or function itself. */
  readonly roll?: string;
  /** The member that takes the tenth frame, if `roll` does not. */
  readonly fill?: string;
  /** If that takes only the fill balls: how many in one call. */
  readonly fillsAtOnce?: number;
  /** What `roll` is given with each ball, and whether that or the state comes after the ball. */
  readonly player?: string;
  readonly isBallFirst?: boolean;
  /** `roll(state, pins)` changes the state, and gives no new one. */
  readonly changesState?: boolean;
};

/** How a game begins. */
export interface Opening {
  /** What the constructor is given, if not the balls; or the first state. */
  readonly made?: readonly unknown[];
  /** Whether nothing but luck could make `made` the right arguments. */
  readonly isGuess?: boolean;
  /** The member that starts a game, or that gives the first state, and what it is given. */
  readonly start?: string;
  readonly startWith?: readonly unknown[];
}

/** How the total comes out. */
export interface Total {
  /** The member that gives it. Without one, it is what the balls' own call returns. */
  readonly score?: string;
  /** A method that overwrites itself with its answer must not pass for a field. */
  readonly scoreIsMethod?: boolean;
  /** Whether `score` is a member of what the balls' call returns, or of the state. */
  readonly isInResult?: boolean;
  /** Whether what is given is a list of running totals. */
  readonly isLastItem?: boolean;
  /** A method that must be called first. */
  readonly refresh?: string;
  /** What `score` is given: the last frame's number, or the player. */
  readonly scoreOf?: number | string;
}

/** One way of calling a scorer: all that it takes to get a game in, and its total out. */
export type Way = Intake &
  Opening &
  Total & { readonly kind: Candidate["kind"]; readonly address: Address };

/** Whether there is no way to ask for a score before the last ball. */
export const needsFinishedGame = ({ takes, scoreOf, isLastItem }: Way): boolean =>
  takes === "game" || typeof scoreOf === "number" || Boolean(isLastItem);

/** Whether it is `roll(pins)` and `score()` in all but name. */
export const isDirect = (way: Way): boolean =>
  way.takes === "ball" &&
  !way.made?.length &&
  [way.start, way.player, way.refresh, way.scoreOf, way.isLastItem].every((it) => it === undefined);

/** One object holds the only game that there is. */
export const hasOneGame = ({ kind, takes }: Way): boolean =>
  kind === "module" && takes !== "state" && takes !== "game";
