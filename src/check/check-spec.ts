// What the spec's own stages come to, before any further stage.
import type { Stage } from "../laws/stages";
import type { Stop } from "../languages/runner";
import { withLoopFound } from "./closer-look";
import type { OnProgress, Played, Setting } from "./play-stages";
import { playWatchingForLeaks } from "./shared-state";
import { stageResultsOf } from "./stage-results";
import type { CheckOptions, StageResult } from "./verdict";

export interface Checked {
  readonly played: Played;
  readonly results: readonly StageResult[];
  /** Why the attempt could go no further. */
  readonly stop?: Stop;
}

export async function checkSpec(
  setting: Omit<Setting, "isolation">,
  stages: readonly Stage[],
  options: CheckOptions,
  onProgress?: OnProgress,
): Promise<Checked> {
  const { stopped, ...unstopped } = await playWatchingForLeaks(setting, stages, onProgress);
  const stop = stopped && (await withLoopFound(stopped.stop, setting.runner));
  const played = { ...unstopped, stopped: stop && { ...stopped, stop } };
  return { played, results: await stageResultsOf(stages, played, options), stop };
}
