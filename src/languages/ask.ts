import type { Question } from "../laws/question";
import { resultsOf, type Result } from "../laws/result";
import { Stopped, stopIn, type Isolation, type Runner } from "./runner";
import type { Batch } from "./script";
import { batchOf } from "./write-script";

/**
 * Puts questions to a scorer, and judges what comes back.
 * @param batch their scripts, if they are written already
 * @throws Stopped, with the question on which it happened
 */
export async function ask(
  runner: Pick<Runner, "play">,
  questions: readonly Question[],
  isolation: Isolation,
  batch: Batch = batchOf(questions),
): Promise<Result[]> {
  const observations = await runner.play(batch, isolation).catch((error: unknown) => {
    const stop = stopIn(error);
    throw new Stopped({ ...stop, question: questions[stop.script ?? -1] });
  });
  if (observations.length !== questions.length) throw new Error("Some games were not played.");
  return resultsOf(questions, observations);
}
