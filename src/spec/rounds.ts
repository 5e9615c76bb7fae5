import { setImmediate as nextTurn } from "node:timers/promises";
import type { Spec } from "../attempt/find/kata-json";
import type { Batch } from "../attempt/script";
import { batchOf, gamesIn, type Question } from "./question";
import { sample } from "./sample";
import { questionsFor } from "./stage-generators";
import { STAGES, type Stage } from "./stages";
import { sweepOf } from "./sweep";

export type Layer = "scenarios" | "generated" | "sweep";

/** Questions that are played in one trip to the child. */
export interface Round {
  readonly layer: Layer;
  readonly questions: readonly Question[];
  readonly batch: Batch;
  readonly games: number;
}

export function roundOf(layer: Layer, questions: readonly Question[], spec: Spec): Round {
  const games = questions.reduce((total, question) => total + gamesIn(question, spec), 0);
  return { layer, questions, games, batch: batchOf(questions, spec) };
}

/** Each stage has a seed of its own, so that stages don't draw the same numbers. */
export const seedFor = ({ id }: Stage, seed: number): number =>
  (seed * STAGES.length + STAGES.findIndex((stage) => stage.id === id)) | 0;

const made = new Map<string, { seed: number; rounds: readonly [Round, Round] }>();

/** A stage's sweep and generated questions. They are kept, since many attempts share one seed. */
export function roundsOf(stage: Stage, spec: Spec, seed: number): readonly Round[] {
  const key = stage.topic === "finished" ? stage.id : `${stage.id} ${spec}`;
  const known = made.get(key);
  if (known?.seed === seed) return known.rounds;
  const generated = sample(questionsFor(stage.id, spec), stage.generated, seedFor(stage, seed));
  const sweep = known?.rounds[0] ?? roundOf("sweep", sweepOf(stage.id, spec), spec);
  const rounds = [sweep, roundOf("generated", generated, spec)] as const;
  made.set(key, { seed, rounds });
  return rounds;
}

/** Makes the rounds ahead of need, a stage at a time, so that messages get through in between. */
export async function prepareRounds(
  stages: readonly Stage[],
  spec: Spec,
  seed: number,
): Promise<void> {
  for (const stage of stages) {
    await nextTurn();
    roundsOf(stage, spec, seed);
  }
}
