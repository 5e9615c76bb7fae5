// Puts a twist's scenarios, sweep and properties to a scorer.
import type { Example, Layer } from "../../explain/evidence";
import type { GameFailure } from "../../explain/failure";
import type { Question } from "../../laws/question";
import { hasFailed, type Result } from "../../laws/result";
import { ask } from "../../languages/ask";
import { stopIn, type Isolation, type Runner, type Stop } from "../../languages/runner";
import { batchOf } from "../../languages/write-script";
import { questionsUnder } from "../../twists/rounds";
import { stageUnder, type TwistStage } from "../../twists/stages";
import { sampleGames } from "../../twists/sweep";
import type { Twist } from "../../twists/twists";
import { NOTHING_PLAYED, examplesIn, type OnProgress } from "../play-stages";
import type { ScenarioRun } from "../scenarios/scenario-run";
import { runSpecScenarios, type Examinee, type OwnFeatures } from "../scenarios/scenarios";
import { watchingForLeaks } from "../shared-state";

export interface TwistSetting {
  readonly twist: Twist;
  readonly runner: Runner;
  readonly seed: number;
  readonly features?: OwnFeatures;
}

export interface TwistPlayed {
  readonly isolation: Isolation;
  /** Of the stages that were played to their end. */
  readonly results: ReadonlyMap<TwistStage, readonly Result[]>;
  readonly scenarios: readonly ScenarioRun[];
  readonly examples: readonly Example[];
  readonly tried: Readonly<Record<Layer, number>>;
  readonly stop?: Stop;
  /** Games affect each other, so they were kept apart. */
  readonly leak?: GameFailure;
}

async function playAll(
  { twist, runner, seed, features }: TwistSetting,
  stages: readonly TwistStage[],
  isolation: Isolation,
  onProgress?: OnProgress,
): Promise<TwistPlayed> {
  let stop: Stop | undefined;
  const put = async (questions: readonly Question[]): Promise<Result[]> => {
    if (stop || questions.length === 0) return [];
    return ask(runner, questions, isolation).catch((error) => ((stop = stopIn(error)), []));
  };
  const isOf = (stage: TwistStage, question: Question): boolean =>
    stage.id === stageUnder(twist, question);
  const examinee: Examinee = {
    spec: "classic",
    twist,
    stages: stages.map(({ id }) => id),
    askAll: (questions) => put(questions.filter((it) => stages.some((stage) => isOf(stage, it)))),
    wasStopped: () => stop !== undefined,
  };

  const scenarios = await runSpecScenarios(examinee, features);
  const examples = examplesIn(scenarios);
  const ran = scenarios.filter(({ results }) => results.length > 0).length;
  const tried = { scenarios: ran, sweep: 0, generated: 0 };
  const results = new Map<TwistStage, Result[]>();
  for (const [done, stage] of stages.entries()) {
    onProgress?.({ stage: stage.title, done, total: stages.length });
    const { sweep, generated } = questionsUnder(twist, stage.id, seed);
    const played = await put([...sweep, ...generated]);
    if (stop) break;
    const own = examples
      .map(({ result }) => result)
      .filter(({ question }) => isOf(stage, question));
    results.set(stage, [...own, ...played]);
    tried.sweep += batchOf(sweep).games;
    tried.generated += batchOf(generated).games;
  }
  return { isolation, results, scenarios, examples, tried, stop };
}

export const playTwist = (
  setting: TwistSetting,
  stages: readonly TwistStage[],
  onProgress?: OnProgress,
): Promise<TwistPlayed> =>
  watchingForLeaks<TwistPlayed>(setting.runner, {
    firstGames: sampleGames(setting.twist),
    stages: (isolation) => playAll(setting, stages, isolation, onProgress),
    failuresIn: ({ results }) => [...results.values()].flatMap((it) => it.find(hasFailed) ?? []),
    nothing: (stop) => ({ ...NOTHING_PLAYED, results: new Map(), stop }),
  });
