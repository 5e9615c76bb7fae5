import fc from "fast-check";
import type { Question } from "../laws/question";
import { twistLaws } from "./laws";
import { stageUnder, type TwistStageId } from "./stages";
import { twistSweep } from "./sweep";
import type { Twist } from "./twists";

const RUNS_OF_A_LAW = 1000;

/** The fixed questions of one stage, and the generated ones. */
type StageQuestions = Readonly<Record<"sweep" | "generated", Question[]>>;

function byStage(twist: Twist, seed: number): Map<TwistStageId, StageQuestions> {
  const generated = twistLaws(twist).flatMap(({ questions }, index) =>
    fc.sample(questions, { seed: (seed * 8 + index) | 0, numRuns: RUNS_OF_A_LAW }),
  );
  const layers = { sweep: twistSweep(twist), generated };
  const stages = new Map<TwistStageId, StageQuestions>();
  for (const layer of ["sweep", "generated"] as const) {
    for (const question of layers[layer]) {
      const stage = stageUnder(twist, question);
      if (!stages.has(stage)) stages.set(stage, { sweep: [], generated: [] });
      stages.get(stage)![layer].push(question);
    }
  }
  return stages;
}

const made = new Map<Twist, { seed: number; stages: Map<TwistStageId, StageQuestions> }>();

/** The latest are kept, since many attempts share one seed. */
export function questionsUnder(twist: Twist, stage: TwistStageId, seed: number): StageQuestions {
  if (made.get(twist)?.seed !== seed) made.set(twist, { seed, stages: byStage(twist, seed) });
  return made.get(twist)!.stages.get(stage)!;
}
