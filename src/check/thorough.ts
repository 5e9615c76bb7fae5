import { EVERY_FRAME, EVERY_TENTH, amongGutters } from "../bowling/possible-frames";
import { FRAMES } from "../bowling/rules";
import { showFailure } from "../explain/explain";
import { smallestOf } from "../explain/shrink";
import { finishedGame, stageOf, type Question } from "../laws/question";
import { hasFailed, type Result } from "../laws/result";
import { stageWithId } from "../laws/stages";
import { ask } from "../languages/ask";
import { count } from "../words";
import type { OnProgress, Played } from "./play-stages";
import type { Finding } from "./verdict";

export const THOROUGH = { id: "thorough", topic: "finished", title: "thorough" } as const;
export const THOROUGH_GAMES = 3_031_776;

/** Every run of three neighbouring frames in every position, among gutter frames, each game once. */
export function* thoroughRounds(): Generator<Question[]> {
  for (let start = 0; start <= FRAMES - 3; start++) {
    const everyThird = start === FRAMES - 3 ? EVERY_TENTH : EVERY_FRAME;
    // A run that ends in a gutter frame was played one position earlier.
    const thirds = start === 0 ? everyThird : everyThird.slice(1);
    for (const first of EVERY_FRAME) {
      const questions: Question[] = [];
      for (const second of EVERY_FRAME) {
        for (const third of thirds)
          questions.push(finishedGame(amongGutters(start, [first, second, third])));
      }
      yield questions;
    }
  }
}

/** Each round's results. The next round is made and handed in while the scorer plays this one. */
async function* playRounds({ runner, isolation }: Played): AsyncGenerator<Result[]> {
  let underWay: Promise<Result[]> = Promise.resolve([]);
  for (const questions of thoroughRounds()) {
    const next = ask(runner, questions, isolation);
    // Nobody waits for it if this round fails.
    next.catch(() => undefined);
    yield await underWay;
    underWay = next;
  }
  yield await underWay;
}

/** @throws Stopped */
export async function checkThoroughly(
  played: Played,
  onProgress?: OnProgress,
): Promise<Finding & { games: number }> {
  let games = 0;
  for await (const results of playRounds(played)) {
    games += results.length;
    onProgress?.({ stage: THOROUGH.title, done: games, total: THOROUGH_GAMES });
    if (!results.some(hasFailed)) continue;
    const start = smallestOf(results.filter(hasFailed));
    const stage = stageWithId(stageOf(start.question));
    const [, failure] = await showFailure(start, stage, played);
    const situation = `It goes wrong among the ${stage.games}. The run of ${count(THOROUGH_GAMES)} games stopped at the first failures.`;
    return { status: "failed", failure: { ...failure, situation }, games };
  }
  return { status: "passed", games };
}
