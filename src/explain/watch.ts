import type { Rolls } from "../bowling/rules";
import type { Reply } from "../laws/observation";
import { finishedGame } from "../laws/question";
import type { SourceTools, Steering, Working } from "../languages/source-tools";
import { batchOf } from "../languages/write-script";

/** A game, with what the scorer did on its way to an answer. */
export interface Watched {
  readonly rolls: Rolls;
  readonly workings: readonly Working[];
  readonly reply: Reply | undefined;
}

/** @throws Stopped */
export type Watch = (rolls: Rolls, steering?: Steering) => Promise<Watched>;

/** @param isOwn whether a file's workings count as the learner's */
export const watcherOf =
  (source: SourceTools, isOwn: (file: string) => boolean): Watch =>
  async (rolls, steering) => {
    const batch = batchOf([finishedGame(rolls)]);
    const { workings, observation } = await source.workingsIn(batch, steering);
    return {
      rolls,
      workings: workings.filter(({ spot }) => isOwn(spot.file)),
      reply: observation.at(-1),
    };
  };
