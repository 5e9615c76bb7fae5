import { setImmediate as nextTurn } from "node:timers/promises";
import type { StageId } from "../bowling/stage-of";
import { allOf, type Evidence, type Layer, type StageResults } from "../explain/evidence";
import { stageOf, type Question } from "../laws/question";
import { hasFailed, resultsOf, type Result } from "../laws/result";
import { expectedScore, type Spec } from "../laws/specs";
import type { Stage } from "../laws/stages";
import { ask } from "../languages/ask";
import { Stopped, stopIn, type Stop } from "../languages/runner";
import { roundsOf } from "./rounds";
import type { ScenarioRun } from "./scenarios/scenario-run";
import { runSpecScenarios, type OwnFeatures } from "./scenarios/scenarios";

export interface Progress {
  /** The title of the stage at hand. */
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

export type OnProgress = (progress: Progress) => void;

/** Which scorer is played, and how. */
export type Setting = Pick<Evidence, "runner" | "isolation" | "spec" | "seed"> & {
  readonly features?: OwnFeatures;
};

/** The earliest stage at which the attempt was stopped. From there on, nothing is complete. */
interface StoppedAt {
  readonly stage: Stage;
  readonly stop: Stop;
}

export interface Played extends Evidence {
  readonly stopped?: StoppedAt;
  readonly scenarios: readonly ScenarioRun[];
  /** How many scenarios ran, and how many games the other two layers played. */
  readonly tried: Readonly<Record<Layer, number>>;
}

export const NOTHING_PLAYED: Pick<Played, "isolation" | "scenarios" | "examples" | "tried"> = {
  isolation: "together",
  scenarios: [],
  examples: [],
  tried: { scenarios: 0, sweep: 0, generated: 0 },
};

const stagesBefore = (stages: readonly Stage[], stopped?: StoppedAt): readonly Stage[] =>
  stopped ? stages.slice(0, stages.indexOf(stopped.stage)) : stages;

async function playScenarios(
  { runner, isolation, spec, features }: Setting,
  stages: readonly Stage[],
): Promise<{ scenarios: readonly ScenarioRun[]; stopped?: StoppedAt }> {
  let stopped: StoppedAt | undefined;
  const stageAsking = (question: Question): Stage | undefined =>
    stagesBefore(stages, stopped).find(({ id }) => id === stageOf(question));
  async function askAll(questions: readonly Question[]): Promise<Result[]> {
    const put = questions.filter(stageAsking);
    try {
      return put.length > 0 ? await ask(runner, put, isolation) : [];
    } catch (error) {
      const stop = stopIn(error);
      stopped = { stage: stageAsking(stop.question ?? put[0])!, stop };
      return [];
    }
  }
  const wasStopped = (): boolean => stopped !== undefined;
  const examinee = { spec, stages: stages.map(({ id }) => id), askAll, wasStopped };
  const scenarios = await runSpecScenarios(examinee, features);
  return { scenarios, stopped };
}

/** Cucumber says whether a scenario failed: a wrong answer that no step objects to does not count. */
export const examplesIn = (scenarios: readonly ScenarioRun[]): Evidence["examples"] =>
  scenarios.flatMap(({ rule, status, results }) =>
    results
      .filter((result) => status === "failed" || !hasFailed(result))
      .map((result) => ({ rule, result })),
  );

/** Hands each stage in as soon as it is made, so that the scorer plays while the next is made. */
async function handIn(
  { runner, isolation, spec, seed }: Setting,
  stages: readonly Stage[],
): Promise<Promise<Result[][] | Error>[]> {
  const playing: Promise<Result[][] | Error>[] = [];
  let hasEnded = false;
  for (const stage of stages) {
    if (hasEnded) break;
    const { sweep, generated } = roundsOf(stage, spec, seed);
    const rounds = [sweep, generated].map((it) => ask(runner, it.questions, isolation, it.batch));
    playing.push(Promise.all(rounds).catch((error: Error) => ((hasEnded = true), error)));
    await nextTurn();
  }
  return playing;
}

/** Calls in any order are compared with plain games. If one of those is wrong, its own stage fails. */
function wrongPlainGames(results: readonly Result[], spec: Spec): Result[] {
  return results.flatMap(({ question, observation }) => {
    if (question.kind !== "calls") return [];
    const plain = question.plain.slice(0, observation.length);
    const replies = plain.map((_, index) => [observation[index]]);
    return resultsOf(plain, replies).filter(
      (result, index) =>
        hasFailed(result) && expectedScore(plain[index].rolls, spec) === plain[index].expected,
    );
  });
}

function addWrongPlainGames(played: Map<StageId, StageResults>, spec: Spec): void {
  const withCalls = (["state", "illegal"] as const).flatMap((id) => played.get(id) ?? []);
  const wrong = wrongPlainGames(withCalls.flatMap(allOf), spec);
  for (const [id, results] of played) {
    const own = wrong.filter(({ question }) => stageOf(question) === id);
    if (own.length > 0 && !allOf(results).some(hasFailed))
      played.set(id, { ...results, generated: [...results.generated, ...own] });
  }
}

/** Puts all three layers of these stages to a scorer: the scenarios, the sweep and the properties. */
export async function playStages(
  setting: Setting,
  stages: readonly Stage[],
  onProgress?: OnProgress,
): Promise<Played> {
  const { scenarios, stopped: stoppedEarly } = await playScenarios(setting, stages);
  const examples = examplesIn(scenarios);
  const ran = scenarios.filter(({ results }) => results.length > 0).length;
  const tried = { scenarios: ran, sweep: 0, generated: 0 };
  const played = new Map<StageId, StageResults>();
  let stopped = stoppedEarly;

  const playing = await handIn(setting, stagesBefore(stages, stopped));
  for (const [done, stage] of stagesBefore(stages, stopped).entries()) {
    onProgress?.({ stage: stage.title, done, total: stages.length });
    const rounds = await playing[done];
    if (rounds instanceof Error) {
      if (!(rounds instanceof Stopped)) throw rounds;
      stopped = { stage, stop: rounds.stop };
      break;
    }
    const isOwn = ({ question }: Result): boolean => stageOf(question) === stage.id;
    if (!scenarios.some(({ results }) => results.some(isOwn)))
      throw new Error(
        `No scenario ran for the stage "${stage.title}". Is its file missing from features/spec?`,
      );
    const [sweep, generated] = rounds;
    const own = examples.map(({ result }) => result).filter(isOwn);
    played.set(stage.id, { sweep, generated, scenarios: own });
    for (const layer of ["sweep", "generated"] as const)
      tried[layer] += roundsOf(stage, setting.spec, setting.seed)[layer].batch.games;
  }
  addWrongPlainGames(played, setting.spec);
  return { ...setting, stages: played, scenarios, examples, stopped, tried };
}
