import type { Shape } from "../attempt/kata-json";
import { shapeOf, type Notation } from "./notation";

/** The name that a game is given if it wants a player's. */
export const PLAYER = "Ann";

/** The calls that get a game into a scorer, and its total out. */
export type Calls = Intake & {
  /** The member that takes the balls. Without one, they go to the constructor or function itself. */
  readonly roll?: string;
  /** The member that gives the total. Without one, it is what the balls' own call returns. */
  readonly score?: string;
  /** What the constructor is given, if not the balls; or the first state. */
  readonly made?: readonly unknown[];
  /** The member that starts a game, or that gives the first state. */
  readonly start?: string;
  /** What `roll` is given with each ball, and whether that or the state comes after the ball. */
  readonly player?: string;
  readonly isBallFirst?: boolean;
  /** Whether `score` is a field of the state, and not a function of it. */
  readonly isScoreInState?: boolean;
  /** A method that must be called before the total is read. */
  readonly refresh?: string;
  /** What `score` is given: the last frame's number, or the player. */
  readonly scoreOf?: number | string;
};

type Intake =
  /** game.roll(pins) | game = game.roll(pins) | state = roll(state, pins) */
  | { readonly takes: "ball" | "next-game" | "state"; readonly notation?: undefined }
  /** A call for each frame, or one for the whole game. `fill` is a method for a frame with fill balls. */
  | { readonly takes: "frame" | "game"; readonly notation: Notation; readonly fill?: string };

/** Whether there is no way to ask for a score before the last ball. */
export const needsFinishedGame = ({ takes, scoreOf }: Calls): boolean =>
  takes === "game" || typeof scoreOf === "number";

/** Whether it is `roll(pins)` and `score()` in all but name. */
export const isDirect = ({ takes, made, start, player, refresh, scoreOf }: Calls): boolean =>
  takes === "ball" && [made, start, player, refresh, scoreOf].every((part) => part === undefined);

/** Whether these calls are of the shape asked for, in some dialect. */
export function mayBeShape({ takes, notation }: Calls, shape: Shape): boolean {
  if (!notation) return shape === "immutable" && takes !== "ball";
  return [undefined, 0 as const].some((pad) => shapeOf({ ...notation, pad }) === shape);
}
