// If games affect each other, every stage would fail for that one reason. So they are kept apart.
import { amongGutters } from "../bowling/possible-frames";
import { allOf } from "../explain/evidence";
import type { GameFailure } from "../explain/failure";
import { isSameObservation, isSameReply } from "../laws/observation";
import { finishedGame } from "../laws/question";
import { hasFailed, type Result } from "../laws/result";
import { stageWithId, type Stage } from "../laws/stages";
import { ask } from "../languages/ask";
import { stopIn, type Runner } from "../languages/runner";
import { playStages, type OnProgress, type Played, type Setting } from "./play-stages";

const FIRST_GAMES = [
  [0, 0],
  [1, 2],
  [3, 4],
].map((frame) => finishedGame(amongGutters(0, [frame])));

/** Asks these again, each alone. Any other answer is a failure of `state`. */
export async function leakIn(
  among: readonly Result[],
  runner: Runner,
): Promise<GameFailure | undefined> {
  if (among.length === 0) return undefined;
  const questions = among.map(({ question }) => question);
  const alone = await ask(runner, questions, "alone");
  const index = among.findIndex(
    ({ observation }, at) => !isSameObservation(observation, alone[at].observation),
  );
  if (index < 0) return undefined;
  const [disturbed, undisturbed] = [among[index].observation, alone[index].observation];
  const differs = disturbed.findIndex((reply, at) => !isSameReply(reply, undisturbed[at]));
  return {
    kind: "game",
    question: { kind: "after", rolls: questions[index].rolls, other: [] },
    expected: undisturbed[differs] ?? undisturbed[0],
    actual: disturbed[differs] ?? disturbed[0],
    situation:
      "The same game gets one answer alone and another after other games. So games share state, or the score depends on chance or the clock.",
    hints: stageWithId("state").hints,
  };
}

/** Plays the stages on one loading of the code; and again, each game apart, if they share state. */
export async function playWatchingForLeaks(
  given: Omit<Setting, "isolation">,
  stages: readonly Stage[],
  onProgress?: OnProgress,
): Promise<Played & { leak?: GameFailure }> {
  const { runner } = given;
  const together: Setting = { ...given, isolation: "together" };
  const tried = { scenarios: 0, sweep: 0, generated: 0 };
  const unplayed = { ...together, stages: new Map(), scenarios: [], examples: [], tried };
  let leak: GameFailure | undefined;
  try {
    // Looked for first, since a list that all games add to would make each slower than the last.
    leak = await leakIn(await ask(runner, FIRST_GAMES, "together"), runner);
  } catch (error) {
    return { ...unplayed, stopped: { stage: stages[0], stop: stopIn(error) } };
  }
  if (!leak) {
    const played = await playStages(together, stages, onProgress);
    const failures = [...played.stages.values()].flatMap((it) => allOf(it).find(hasFailed) ?? []);
    leak = await leakIn(failures, runner).catch((error) => void stopIn(error));
    if (!leak) return played;
  }
  if (runner.isSlowToLoad) return { ...unplayed, leak };
  return { ...(await playStages({ ...given, isolation: "apart" }, stages, onProgress)), leak };
}
