// What a twist's stages come to. A failure is shrunk and traced, and no cause is guessed.
import type { Choices } from "../../attempt/kata-json";
import type { GameFailure } from "../../explain/failure";
import { traceFailure } from "../../explain/trace-failure";
import { needsFinishedGame } from "../../fit/way";
import { hasFailed, type Ask, type FailedResult } from "../../laws/result";
import { ask } from "../../languages/ask";
import { ignoringStops, type Runner } from "../../languages/runner";
import { shrinkUnder } from "../../twists/shrink";
import { stageUnder, type TwistStage } from "../../twists/stages";
import type { Checked } from "../check-spec";
import { withLoopFound } from "../closer-look";
import type { OnProgress } from "../play-stages";
import { findingWithoutFailure } from "../stage-results";
import type { Finding, StageResult } from "../verdict";
import { playTwist, type TwistPlayed, type TwistSetting } from "./play-twist";

/** Undefined for a scorer that takes a ball at a time. Any other has ten frames of ten pins in its very shape. */
export function whyNoTwist({ chosen, picked }: Runner, { style }: Choices): string | undefined {
  const isWhole = chosen && (chosen.way.notation || needsFinishedGame(chosen.way));
  if (!isWhole && style !== "interview") return undefined;
  const called = isWhole ? picked.how : "with a whole game, in the interview style";
  return `A twist is for a scorer that takes a ball at a time, and this one is called ${called}.`;
}

async function failureOf(
  failures: readonly FailedResult[],
  stage: TwistStage,
  { twist, runner }: TwistSetting,
  { isolation, examples }: TwistPlayed,
): Promise<GameFailure> {
  const askMore: Ask = (questions) => ask(runner, questions, isolation);
  const shrunk = await shrinkUnder(twist, failures, askMore).catch(ignoringStops);
  const { question, judgement } = shrunk ?? failures[0];
  const ofStage = examples.filter(({ result }) => stageUnder(twist, result.question) === stage.id);
  // A heading that names another rule than the game shows would be a guess.
  const rules = new Set(ofStage.map(({ rule }) => rule.title));
  return {
    kind: "game",
    twist,
    question,
    ...judgement,
    rule: rules.size === 1 ? ofStage[0].rule : undefined,
    situation: "",
    hints: stage.hints,
    ...(await traceFailure(question, runner, true).catch(ignoringStops)),
  };
}

async function findingAt(
  stage: TwistStage,
  setting: TwistSetting,
  played: TwistPlayed,
): Promise<Finding> {
  const results = played.results.get(stage);
  const failures = results?.filter(hasFailed) ?? [];
  if (failures.length > 0)
    return { status: "failed", failure: await failureOf(failures, stage, setting, played) };
  return findingWithoutFailure(
    stage,
    results,
    played.leak && { ...played.leak, twist: setting.twist },
  );
}

export async function checkTwist(
  setting: TwistSetting,
  stages: readonly TwistStage[],
  onProgress?: OnProgress,
): Promise<Checked> {
  const { runner, seed } = setting;
  const played = await playTwist(setting, stages, onProgress);
  const results: StageResult[] = [];
  for (const stage of stages) {
    const { id, topic, title } = stage;
    results.push({ id, topic, title, ...(await findingAt(stage, setting, played)) });
  }
  return {
    // None of the main spec's stages was played.
    played: { ...played, runner, seed, spec: "classic", stages: new Map() },
    results,
    stop: played.stop && (await withLoopFound(played.stop, runner)),
  };
}
