// How every runner words a stop.
import { describePlace, type Place } from "../attempt/errors";
import type { Stop } from "./runner";
import type { Position } from "./script";

export const NEVER_FINISHED = "never finished (an endless loop?)";
export const OUT_OF_STACK = "ran out of stack (a function that calls itself without end?)";
export const OUR_LIMIT = "That is the harness's limit, not a mistake in the scoring.";

export const usedOver = (megabytes: number): string =>
  `used over ${megabytes} MB of memory (a list that grows without end?)`;

export function overtime(seconds: number): Stop {
  const cause = `It was still at work after ${seconds} s`;
  const more = Math.ceil(seconds * 5);
  return { cause, message: `${cause}, the limit; allow more with --timeout ${more}.` };
}

function inWhichGame({ rolls, call }: Position): string {
  const game = `[${rolls.join(", ")}]`;
  if (call === "roll") return ` on ball ${rolls.length} of ${game}`;
  return rolls.length === 0 ? " before the first ball" : ` after ball ${rolls.length} of ${game}`;
}

/** @param during the call of roll() or score() in which it happened, if it was in one */
export function stopWith(cause: string, place?: Place, during?: Position): Stop {
  const at = place ? ` at ${describePlace(place)}` : "";
  const message = `${cause}${at}${during ? inWhichGame(during) : ""}.`;
  return { cause, place, message, ball: during?.call === "roll" ? during.rolls.length : undefined };
}
