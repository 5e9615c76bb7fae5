import { judge, isMismatch } from "../laws/judge";
import { isThrown } from "../laws/observation";
import type { Question } from "../laws/question";
import { ignoringStops, type Runner } from "../languages/runner";
import { batchOf } from "../languages/write-script";
import type { GameFailure } from "./failure";

/**
 * Plays a failing question alone, to learn what it prints and at which line it goes wrong.
 * @param seeksOrigin whether to follow a NaN or an undefined back to where it arose
 * @throws Stopped
 */
export async function traceFailure(
  question: Question,
  runner: Runner,
  seeksOrigin: boolean,
): Promise<Pick<GameFailure, "place" | "origin" | "printed">> {
  const batch = batchOf([question]);
  const { observation, places, printed: all } = await runner.trace(batch);
  const printed = all?.lines.length ? all : undefined;
  const again = judge(question, observation);
  if (!isMismatch(again) || typeof again.actual === "number") return { printed };
  const { actual, expected } = again;
  const index = observation.indexOf(actual);
  if (isThrown(actual) && !actual.accident && index === observation.findLastIndex(isThrown)) {
    const spot = await runner.sourceTools?.().lastThrowIn(batch).catch(ignoringStops);
    return { printed, place: spot ? { ...spot, parts: undefined } : places[index] };
  }
  const hasOrigin = isThrown(actual)
    ? actual.accident && actual.text.includes(" of undefined")
    : actual.kind === "value" && expected !== "throws";
  const origin =
    seeksOrigin && hasOrigin
      ? await runner.sourceTools?.().originOf(batch, index, actual).catch(ignoringStops)
      : undefined;
  // An earlier error, which the code caught, may have had an undefined of its own.
  return origin && (!isThrown(actual) || origin.spot.line === places[index]?.line)
    ? { printed, origin, place: origin.spot }
    : { printed, place: places[index] };
}
