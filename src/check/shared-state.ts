// If games affect each other, every stage would fail for that one reason. So they are kept apart.
import type { Rolls } from "../bowling/rules";
import type { GameFailure } from "../explain/failure";
import { isSameObservation, isSameReply } from "../laws/observation";
import { finishedGame } from "../laws/question";
import type { Result } from "../laws/result";
import { stageWithId } from "../laws/stages";
import { ask } from "../languages/ask";
import { ignoringStops, stopIn, type Isolation, type Runner, type Stop } from "../languages/runner";

/** Asks these again, each alone. Any other answer is a failure of `state`. */
async function leakIn(among: readonly Result[], runner: Runner): Promise<GameFailure | undefined> {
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

/** How the stages of a spec or of a twist are played. */
export interface Play<Played> {
  /** A few legal games. */
  readonly firstGames: readonly Rolls[];
  stages(isolation: Isolation): Promise<Played>;
  /** One failure for each stage that has any. */
  failuresIn(played: Played): Result[];
  /** What it comes to if no stage can be played. */
  nothing(stop?: Stop): Played;
}

/** Plays the stages on one loading of the code; and again, each game apart, if they share state. */
export async function watchingForLeaks<Played>(
  runner: Runner,
  play: Play<Played>,
): Promise<Played & { leak?: GameFailure }> {
  let leak: GameFailure | undefined;
  try {
    // Looked for first, since a list that all games add to would make each slower than the last.
    const first = play.firstGames.map((rolls) => finishedGame(rolls));
    leak = await leakIn(await ask(runner, first, "together"), runner);
  } catch (error) {
    return { ...play.nothing(stopIn(error)), leak };
  }
  if (!leak) {
    const played = await play.stages("together");
    leak = await leakIn(play.failuresIn(played), runner).catch(ignoringStops);
    if (!leak) return { ...played, leak };
  }
  return { ...(runner.isSlowToLoad ? play.nothing() : await play.stages("apart")), leak };
}
