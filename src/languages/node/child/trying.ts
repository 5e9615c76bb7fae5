import type { Rolls } from "../../../bowling/rules";
import type { FitInput } from "../candidate";
import type { Calls } from "../../../fit/calls";
import { bridgeOver, type Bridge, type Loading } from "./games";
import type { Tries } from "./tries";

/** One candidate, ready to be tried. */
export interface Trying extends FitInput {
  readonly tries: Tries;
  /** The code of the candidate's file, and of those that it imports. */
  readonly code: string;
  /** Loads the module anew, so that shared state can't spoil a try. */
  reload(): Loading;
}

export function played<Held>(bridge: Bridge<Held>, rolls: Rolls): Held {
  const game = bridge.newGame();
  for (const pins of rolls) bridge.roll(game, pins);
  return game;
}

export function answerTo(rolls: Rolls, calls: Calls, { reload }: Trying): unknown {
  const bridge = bridgeOver(reload(), calls);
  return bridge.score(played(bridge, rolls));
}
