import { trailOf } from "../src/explain/trail";
import { openRunner } from "../src/languages/open-runner";
import { trailSentences } from "../src/report/check/trail-words";
import { checkSource, sharedSandbox } from "./scorers";
import { folderWith } from "./scratch";

export const FINISHED = { topics: ["finished"], earliestOnly: true };

/** The trail of the earliest failure, whether or not an edit would mend it. */
export async function trailIn(source: string) {
  const folder = folderWith({ "game.js": source });
  const verdict = await checkSource(source, FINISHED);
  const stage = verdict.stages.find(({ failure }) => failure);
  const runner = await openRunner(folder, {}, sharedSandbox());
  try {
    const trail = await trailOf(stage.id, stage.failure, runner.sourceTools(), () => true);
    return trail && { ...trail, said: trailSentences(trail, stage.failure) };
  } finally {
    runner.close();
  }
}

export const where = ({ kind, spot }) => [kind, spot.line, spot.parts[1]];
