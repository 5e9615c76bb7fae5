import { EVERY_FRAME, EVERY_TENTH, gameWith } from "../bowling/possible-frames";
import { FRAMES } from "../bowling/rules";
import { stageOf, finishedGame, type Question } from "./question";
import { showFailure } from "./findings";
import type { Hearing, Progress } from "./hearing";
import { roundOf } from "./rounds";
import { smallestOf } from "./shrink";
import { STAGES } from "./stages";
import type { Transcript } from "./transcript";
import type { FailedTrial } from "./trial";
import type { StageResult } from "./verdict";
import { count } from "./words";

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
          questions.push(finishedGame(gameWith(start, [first, second, third])));
      }
      yield questions;
    }
  }
}

/** @throws Interrupted */
async function firstFailures(
  hearing: Hearing,
  onProgress?: (progress: Progress) => void,
): Promise<readonly FailedTrial[]> {
  const underWay: Promise<Transcript>[] = [];
  const before = hearing.games;
  const collect = async (): Promise<readonly FailedTrial[]> => {
    const { failures } = await underWay.shift()!;
    onProgress?.({ stage: THOROUGH.title, done: hearing.games - before, total: THOROUGH_GAMES });
    return failures;
  };
  let failures: readonly FailedTrial[] = [];
  for (const questions of thoroughRounds()) {
    const playing = hearing.play(roundOf("sweep", questions, hearing.spec));
    playing.catch(() => undefined);
    // The next round is made while the child plays this one.
    if (underWay.push(playing) > 2) failures = await collect();
    if (failures.length > 0) return failures;
  }
  while (underWay.length > 0 && failures.length === 0) failures = await collect();
  return failures;
}

/** @throws Interrupted */
export async function thoroughStage(
  hearing: Hearing,
  seed: number,
  onProgress?: (progress: Progress) => void,
): Promise<StageResult> {
  const failures = await firstFailures(hearing, onProgress);
  if (failures.length === 0) return { ...THOROUGH, status: "passed" };
  const start = smallestOf(failures);
  const stage = STAGES.find(({ id }) => id === stageOf(start.question))!;
  const [, failure] = await showFailure(start, stage, hearing, seed);
  const situation = `It goes wrong among the ${stage.games}. The run of ${count(THOROUGH_GAMES)} games stopped at the first failures.`;
  return { ...THOROUGH, status: "failed", failure: { ...failure, situation } };
}
