import { gameWith } from "../bowling/possible-frames";
import { Interrupted, type Hearing } from "./hearing";
import { isSameObservation } from "./judge";
import { finishedGame } from "./question";
import { STAGES } from "./stages";
import type { Trial } from "./trial";
import type { GameFailure, StageResult } from "./verdict";

/** One question, with different answers among other games and alone. */
export interface Leak {
  readonly among: Trial;
  readonly alone: Trial;
}

const CANARIES = [
  [0, 0],
  [1, 2],
  [3, 4],
].map((frame) => finishedGame(gameWith(0, [frame])));

function leakBetween(among: readonly Trial[], alone: readonly Trial[]): Leak | undefined {
  const index = among.findIndex(
    ({ observation }, at) => !isSameObservation(observation, alone[at].observation),
  );
  return index < 0 ? undefined : { among: among[index], alone: alone[index] };
}

/**
 * Looks for shared state before the real games, since a list that all of them add to would make
 * every game slower than the last.
 * @throws Interrupted
 */
export async function leakAtOnce(hearing: Hearing): Promise<Leak | undefined> {
  const [among, alone] = await Promise.all([hearing.ask(CANARIES), hearing.ask(CANARIES, "alone")]);
  return leakBetween(among, alone);
}

/** Plays a failure of each stage alone, to tell shared state from wrong arithmetic. */
export async function leakBehindFailures(hearing: Hearing): Promise<Leak | undefined> {
  const failures = hearing.completeStages.flatMap(
    (stage) => hearing.heard(stage).failures[0] ?? [],
  );
  if (failures.length === 0) return undefined;
  try {
    return leakBetween(
      failures,
      await hearing.ask(
        failures.map(({ question }) => question),
        "alone",
      ),
    );
  } catch (error) {
    if (error instanceof Interrupted) return undefined;
    throw error;
  }
}

/** A leak fails `state`, even if it takes more games to show than that stage's questions play. */
export function withLeak(result: StageResult, { among, alone }: Leak): StageResult {
  if (result.id !== "state" || result.status === "failed") return result;
  const differs = among.observation.findIndex(
    (reply, index) => !isSameObservation([reply], [alone.observation[index]]),
  );
  const failure: GameFailure = {
    kind: "game",
    question: { kind: "after", rolls: among.question.rolls, other: [] },
    expected: alone.observation[differs] ?? alone.observation[0],
    actual: among.observation[differs] ?? among.observation[0],
    situation:
      "The same game gets one answer alone and another after other games. So games share state, or the score depends on chance or the clock.",
    hints: STAGES.find(({ id }) => id === "state")!.hints,
  };
  return { ...result, status: "failed", failure };
}
