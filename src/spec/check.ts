import { describeIncident, describeStop } from "../attempt/accidents";
import { Attempt } from "../attempt/attempt";
import { compile, type Compiled } from "../attempt/compile/compile";
import { Unloadable, UsageError } from "../attempt/errors";
import type { AttemptPath } from "../attempt/find/find-attempts";
import type { Choices, Spec } from "../attempt/find/kata-json";
import { choicesFor, layoutOf, type Layout } from "../attempt/find/layout";
import { PATIENCE_MS, Stopped, type Sandbox } from "../attempt/sandbox";
import { findingsOf } from "./findings";
import { Hearing, Interrupted, type Progress } from "./hearing";
import { prepareRounds } from "./rounds";
import { leakAtOnce, leakBehindFailures, withLeak, type Leak } from "./shared-state";
import { stagesOf, type Stage, type Topic } from "./stages";
import { RUNGS, styleStage } from "./styles/style-stage";
import { summarise } from "./summary";
import { THOROUGH, thoroughStage } from "./thorough";
import { TYPES, typesStage } from "./type-check";
import type { StageResult, Verdict } from "./verdict";

export const DEFAULT_SECONDS = 60;
const THOROUGH_SECONDS = 900;

export interface CheckOptions extends Choices {
  readonly seed: number;
  /** Ask about these topics only. */
  readonly topics?: readonly Topic[];
  readonly thorough?: boolean;
  readonly types?: boolean;
  /** Seconds for the whole check. */
  readonly timeout?: number;
  /** Explain only the earliest failing stage, for a report that shows no other. All are still played. */
  readonly earliestOnly?: boolean;
}

/** A stage beyond the spec's own. It runs only if the attempt was not stopped before it. */
interface FurtherStage extends Pick<StageResult, "id" | "topic" | "title"> {
  /** @throws Interrupted or Stopped */
  run(hearing: Hearing, layout: Layout): Promise<StageResult>;
}

type OnProgress = (progress: Progress) => void;

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

/** Whoever allows more time in all has a slow scorer, so one call may take longer too. */
export const patienceFor = (timeout: number = 0): number =>
  Math.max(PATIENCE_MS, (timeout * 1000) / 20);

function furtherStages(options: CheckOptions, onProgress?: OnProgress): FurtherStage[] {
  const stages: FurtherStage[] = [];
  const rung = options.style && !options.topics && RUNGS[options.style];
  if (rung)
    stages.push({
      ...rung,
      topic: "style",
      run: (hearing) => styleStage(rung, hearing, options.seed),
    });
  if (options.thorough)
    stages.push({
      ...THOROUGH,
      run: (hearing) => thoroughStage(hearing, options.seed, onProgress),
    });
  if (options.types) stages.push({ ...TYPES, run: (_, layout) => typesStage(layout) });
  return stages;
}

const notRun = ({ id, topic, title }: Stage | FurtherStage): StageResult => ({
  id,
  topic,
  title,
  status: "not-run",
});

/** Hears the spec. If games turn out to affect each other, it starts again with each game apart. */
async function hear(
  attempt: Attempt,
  spec: Spec,
  stages: readonly Stage[],
  seed: number,
  onProgress?: OnProgress,
): Promise<{ hearing: Hearing; leak?: Leak }> {
  const together = new Hearing(attempt, spec, stages, "together");
  let leak = await leakAtOnce(together).catch((error) => together.interrupt(stages[0], error));
  if (!leak && !together.interruption) {
    await together.hear(seed, onProgress);
    leak = await leakBehindFailures(together);
  }
  if (!leak) return { hearing: together };
  const apart = new Hearing(attempt, spec, stages, "apart");
  apart.games = together.games;
  await apart.hear(seed, onProgress);
  return { hearing: apart, leak };
}

/**
 * Checks one attempt: path → compiled attempt → observations → verdict.
 * @throws UsageError for a mistaken scenario, or topics that the spec lacks
 */
export async function check(
  { path, absolute }: AttemptPath,
  options: CheckOptions,
  sandbox: Sandbox,
  onProgress?: OnProgress,
): Promise<Verdict> {
  const { seed, topics, thorough, types, timeout, earliestOnly, ...flags } = options;
  const seconds = timeout ?? (thorough ? THOROUGH_SECONDS : DEFAULT_SECONDS);
  let choices: Choices = flags;
  let compiled: Compiled | undefined;
  const further = (): FurtherStage[] =>
    furtherStages({ seed, topics, thorough, types, style: choices.style }, onProgress);
  const blank = (): Omit<Verdict, "outcome" | "message"> => {
    const { spec = "classic", style } = choices;
    const stages = [...stagesOf(spec, topics), ...further()].map(notRun);
    return {
      path,
      spec,
      style,
      stages,
      games: 0,
      tried: { scenarios: 0, generated: 0, sweep: 0 },
      advice: [],
      notes: [],
    };
  };

  try {
    sandbox.begin(seconds, patienceFor(timeout));
    choices = choicesFor(absolute, flags);
    const { spec } = blank();
    const stages = stagesOf(spec, topics);
    if (stages.length === 0)
      throw new UsageError(`The ${spec} spec does not ask about illegal balls. Add --spec strict.`);
    const layout = layoutOf(absolute, choices);
    // The games are made while the compiler and the child start. A failure will recur in the hearing.
    void prepareRounds(stages, spec, seed).catch(() => undefined);
    compiled = await compile(layout);
    const attempt = await Attempt.open(compiled, choices, sandbox);

    const { hearing, leak } = await hear(attempt, spec, stages, seed, onProgress);
    const results = (await findingsOf(hearing, seed, seconds, earliestOnly)).map((result) =>
      leak ? withLeak(result, leak) : result,
    );
    let stopped: Interrupted | undefined = hearing.interruption?.error;
    for (const stage of further()) {
      const stop = (error: unknown): undefined => {
        if (!(error instanceof Interrupted || error instanceof Stopped)) throw error;
        stopped = error instanceof Stopped ? new Interrupted(error.stop) : error;
      };
      results.push(
        (stopped ? undefined : await stage.run(hearing, layout).catch(stop)) ?? notRun(stage),
      );
    }

    const { games, tried } = hearing;
    const notes = [...sandbox.incidents.values()].map((incident) =>
      describeIncident(incident, attempt.compiled),
    );
    const found = { ...blank(), stages: results, games, tried, notes, picked: attempt.picked };
    if (!stopped) return { ...found, ...summarise(found) };
    const { message, place } = describeStop(stopped.stop, compiled, seconds, stopped.position);
    return { ...found, outcome: "stopped", message, place };
  } catch (error) {
    if (error instanceof Unloadable) {
      return {
        ...blank(),
        outcome: "unloadable",
        message: error.message,
        advice: error.advice,
        place: error.place,
      };
    }
    if (!(error instanceof Stopped) || !compiled) throw error;
    const { message, place } = describeStop(error.stop, compiled, seconds);
    return { ...blank(), outcome: "stopped", message, place };
  } finally {
    sandbox.rest();
  }
}
