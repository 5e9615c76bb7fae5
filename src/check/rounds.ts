import { generate } from "../laws/generate";
import type { Question } from "../laws/question";
import type { Spec } from "../laws/specs";
import type { Stage } from "../laws/stages";
import { sweepOf } from "../laws/sweep";
import type { Batch } from "../languages/script";
import { batchOf } from "../languages/write-script";

/** Questions that are played in one trip to the scorer. */
export interface Round {
  readonly questions: readonly Question[];
  readonly batch: Batch;
}

export type Rounds = Readonly<Record<"sweep" | "generated", Round>>;

const roundOf = (name: string, questions: readonly Question[]): Round => ({
  questions,
  batch: { ...batchOf(questions), name },
});

const made = new Map<string, Rounds & { seed: number }>();

/** A stage's sweep and generated questions. The latest are kept, since many attempts share one seed. */
export function roundsOf(stage: Stage, spec: Spec, seed: number): Rounds {
  const key = stage.topic === "finished" ? stage.id : `${stage.id} ${spec}`;
  const known = made.get(key);
  if (known?.seed === seed) return known;
  const sweep = known?.sweep ?? roundOf(`${key} sweep`, sweepOf(stage.id, spec));
  const rounds = {
    seed,
    sweep,
    generated: roundOf(`${key} generated`, generate(stage, spec, seed)),
  };
  made.set(key, rounds);
  return rounds;
}
