// What the spec's own stages come to, before any further stage.
import { amongGutters } from "../bowling/possible-frames";
import { allOf } from "../explain/evidence";
import { hasFailed } from "../laws/result";
import type { Stage } from "../laws/stages";
import type { Stop } from "../languages/runner";
import { withLoopFound } from "./closer-look";
import {
  NOTHING_PLAYED,
  playStages,
  type OnProgress,
  type Played,
  type Setting,
} from "./play-stages";
import { watchingForLeaks } from "./shared-state";
import { stageResultsOf } from "./stage-results";
import type { CheckOptions, StageResult } from "./verdict";

const FIRST_GAMES = [
  [0, 0],
  [1, 2],
  [3, 4],
].map((frame) => amongGutters(0, [frame]));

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
  const { stopped, ...unstopped } = await watchingForLeaks<Played>(setting.runner, {
    firstGames: FIRST_GAMES,
    stages: (isolation) => playStages({ ...setting, isolation }, stages, onProgress),
    failuresIn: (played) =>
      [...played.stages.values()].flatMap((it) => allOf(it).find(hasFailed) ?? []),
    nothing: (stop) => ({
      ...setting,
      ...NOTHING_PLAYED,
      stages: new Map(),
      stopped: stop && { stage: stages[0], stop },
    }),
  });
  const stop = stopped && (await withLoopFound(stopped.stop, setting.runner));
  const played = { ...unstopped, stopped: stop && { ...stopped, stop } };
  return { played, results: await stageResultsOf(stages, played, options), stop };
}
