import { allOf } from "../explain/evidence";
import { explain, explainStop, type Detail } from "../explain/explain";
import type { GameFailure } from "../explain/failure";
import type { Reply } from "../laws/observation";
import { hasFailed, type Result } from "../laws/result";
import type { Stage } from "../laws/stages";
import type { Played } from "./play-stages";
import type { CheckOptions, Finding, StageName, StageResult } from "./verdict";

const isAnswer = (reply: Reply): boolean => typeof reply === "number" || reply.kind === "value";

/** A scorer that always throws refuses every ball and agrees with itself, and has shown nothing. */
function showsSomething({ question, observation, judgement }: Result, stage: StageName): boolean {
  if (judgement !== "right") return false;
  if (stage.id === "state" && !observation.some(isAnswer)) return false;
  return ("at" in question ? question.at : question.rolls.length) > 0;
}

/** @param results undefined if the stage was not played */
export function findingWithoutFailure(
  stage: StageName,
  results: readonly Result[] | undefined,
  leak: GameFailure | undefined,
): Finding {
  // A leak fails `state`, even if it takes more games to show than that stage's questions play.
  if (leak && stage.id === "state") return { status: "failed", failure: leak };
  if (results?.some((result) => showsSomething(result, stage))) return { status: "passed" };
  if (leak && !results) return { status: "not-run", why: "games share state, so mend that first" };
  return { status: "not-run", why: "the scorer throws before the question can be put" };
}

async function findingAt(
  stage: Stage,
  played: Played & { leak?: GameFailure },
  explained: Detail | undefined,
): Promise<Finding> {
  const { stopped, leak } = played;
  const failure = stage === stopped?.stage && explainStop(stage, stopped.stop);
  if (failure) return { status: "failed", failure };
  const layers = played.stages.get(stage.id);
  const results = layers ? allOf(layers) : [];
  if (results.some(hasFailed))
    return { status: "failed", failure: explained && (await explain(stage, played, explained)) };
  return findingWithoutFailure(stage, layers && results, leak);
}

/** A workshop ranks any real bug before a mid-game score, so that one hides no later failure. */
export const isEarliestFailure = (before: readonly StageResult[]): boolean =>
  before.every(({ id, status }) => status !== "failed" || id === "unfinished");

/** What each of the spec's stages comes to. */
export async function stageResultsOf(
  stages: readonly Stage[],
  played: Played & { leak?: GameFailure },
  { earliestOnly, causeOnly }: CheckOptions,
): Promise<StageResult[]> {
  const detail = causeOnly ? "cause" : "full";
  const results: StageResult[] = [];
  for (const stage of stages) {
    const { id, topic, title } = stage;
    const isExplained = isEarliestFailure(results) || !earliestOnly;
    const finding = await findingAt(stage, played, isExplained ? detail : undefined);
    results.push({ id, topic, title, ...finding });
  }
  return results;
}
