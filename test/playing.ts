import { scoreAfter } from "../src/laws/question";
import { ask } from "../src/languages/ask";
import { Unloadable } from "../src/attempt/errors";
import { openRunner } from "../src/languages/open-runner";
import { Stopped } from "../src/languages/runner";
import { sharedSandbox } from "./scorers";

/** A strike, a spare and an open frame, worth 20 + 14 + 6. */
export const MARKS = [10, 7, 3, 4, 2];

/**
 * Opens an attempt and plays one game, which is far quicker than a check.
 * It gives the `reply` and what was `picked`, or the `message` of why there is none.
 */
export async function playOnce(path: string, choices = {}, { patienceMs = 5000 } = {}) {
  let runner;
  try {
    runner = await openRunner(path, choices, sharedSandbox(), { seconds: 60, patienceMs });
    const [{ observation }] = await ask(runner, [scoreAfter(MARKS, "strict")!], "together");
    return { reply: observation[0], picked: runner.picked, notes: runner.notes() };
  } catch (error) {
    if (error instanceof Unloadable || error instanceof Stopped) return { message: error.message };
    throw error;
  } finally {
    runner?.close();
  }
}
