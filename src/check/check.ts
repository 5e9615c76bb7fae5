import type { Spec } from "../laws/specs";
import { stagesOf, type Stage } from "../laws/stages";
import { Unloadable, UsageError } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import type { Choices } from "../attempt/kata-json";
import { choicesFor, choicesIn, rememberedIn } from "../attempt/choices";
import type { Sandbox } from "../languages/sandbox";
import { limitsFor, openRunner } from "../languages/open-runner";
import { Stopped, stopIn, type Runner } from "../languages/runner";
import { closerLookNotes, withCloserLook, withLoopFound } from "./closer-look";
import { furtherStages } from "./further-stages";
import type { OnProgress } from "./play-stages";
import { loadCucumberMeanwhile } from "./scenarios/scenarios";
import { playWatchingForLeaks } from "./shared-state";
import { stageResultsOf } from "./stage-results";
import { summarise } from "./summary";
import type { CheckOptions, StageName, StageResult, Verdict } from "./verdict";

const THOROUGH_SECONDS = 900;

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

const notRun = ({ id, topic, title }: StageName): StageResult => ({
  id,
  topic,
  title,
  status: "not-run",
});

const nothingToAsk = (spec: Spec): string =>
  `The ${spec} spec does not ask about illegal balls. Add --spec strict.`;

/** @throws UsageError if the chosen topics are in no attempt's spec */
export function mustAskSomething(attempts: readonly AttemptPath[], options: CheckOptions): void {
  const specOf = ({ absolute }: AttemptPath): Spec =>
    options.spec ?? rememberedIn(absolute).spec ?? "classic";
  if (attempts.every((attempt) => stagesOf(specOf(attempt), options.topics).length === 0))
    throw new UsageError(nothingToAsk(specOf(attempts[0])));
}

/** The verdict on an attempt of which nothing was played, but for its outcome and message. */
export function unplayed(
  { path, absolute }: AttemptPath,
  choices: Choices,
  options: CheckOptions,
): Omit<Verdict, "outcome" | "message"> {
  const { spec = "classic", style } = choices;
  const stages = [...stagesOf(spec, options.topics), ...furtherStages(absolute, choices, options)];
  const tried = { scenarios: 0, generated: 0, sweep: 0 };
  return { path, spec, style, stages: stages.map(notRun), games: 0, tried, advice: [], notes: [] };
}

/** The spec's stages that this scorer can be asked. */
function askable(stages: readonly Stage[], runner: Runner): Stage[] {
  const left = runner.leftOut.filter(({ topic }) => stages.some((it) => it.topic === topic));
  if (stages.every((stage) => left.some(({ topic }) => topic === stage.topic)))
    throw new Unloadable(`Nothing is left to ask. ${left.map(({ why }) => why).join(" ")}`);
  return stages.filter((stage) => !left.some((it) => it.topic === stage.topic && !it.canFail));
}

/** A topic that could be asked only in part may fail, but is never shown as passed. */
function withoutUnproven(
  results: readonly StageResult[],
  stages: readonly Stage[],
  runner: Runner,
): { stages: StageResult[]; leftOut: string[] } {
  const left = runner.leftOut.filter(
    ({ topic }) =>
      stages.some((it) => it.topic === topic) &&
      !results.some((it) => it.topic === topic && it.status === "failed"),
  );
  return {
    stages: results.filter((stage) => !left.some(({ topic }) => topic === stage.topic)),
    leftOut: left.map(({ why }) => why),
  };
}

async function verdictOn(
  runner: Runner,
  attempt: AttemptPath,
  choices: Choices,
  options: CheckOptions,
  onProgress?: OnProgress,
): Promise<Verdict> {
  const { seed, topics } = options;
  const blank = unplayed(attempt, choices, options);
  const { spec } = blank;
  const wanted = stagesOf(spec, topics);
  const asked = askable(wanted, runner);

  const played = await playWatchingForLeaks({ runner, spec, seed }, asked, onProgress).then(
    withLoopFound,
  );
  const results = await stageResultsOf(asked, played, options);
  const { stages, leftOut } = withoutUnproven(results, wanted, runner);
  // Code of which a part could not be run may have gone wrong for that reason alone.
  const limit = stages.some(({ status }) => status === "failed") && runner.limitMet?.();
  if (limit) throw new Stopped(limit);

  const { tried } = played;
  let games = played.examples.length + tried.sweep + tried.generated;
  let stop = played.stopped?.stop;
  for (const stage of furtherStages(attempt.absolute, choices, options)) {
    const finding = stop
      ? undefined
      : await stage.run(played, onProgress).catch((error) => void (stop = stopIn(error)));
    games += finding?.games ?? 0;
    stages.push({ ...notRun(stage), ...finding });
  }

  const notes = [...leftOut, ...runner.notes(), ...closerLookNotes(runner, options)];
  const shown = await withCloserLook(stages, played, choices, options);
  const { picked, sourceTools } = runner;
  const found = {
    ...blank,
    stages: shown,
    games,
    tried,
    notes,
    picked,
    canTryEdits: Boolean(sourceTools),
  };
  if (stop) return { ...found, outcome: "stopped", message: stop.message, place: stop.place };
  return { ...found, ...summarise(found) };
}

/**
 * Checks one attempt: path → runner → results → verdict. Whatever the attempt does gives a verdict.
 * @throws UsageError for a mistaken scenario
 */
export async function check(
  attempt: AttemptPath,
  options: CheckOptions,
  sandbox: Sandbox,
  onProgress?: OnProgress,
): Promise<Verdict> {
  let choices = choicesIn(options);
  let runner: Runner | undefined;
  try {
    choices = choicesFor(attempt.absolute, choices);
    const { spec = "classic" } = choices;
    if (stagesOf(spec, options.topics).length === 0) throw new Unloadable(nothingToAsk(spec));
    const limits = limitsFor(options.timeout, options.thorough ? THOROUGH_SECONDS : undefined);
    const { patienceMs = limits.patienceMs } = options;
    loadCucumberMeanwhile();
    runner = await openRunner(attempt.absolute, choices, sandbox, { ...limits, patienceMs });
    const borrowed = runner.borrowed?.();
    if (borrowed) throw borrowed;
    return await verdictOn(runner, attempt, choices, options, onProgress);
  } catch (error) {
    const blank = unplayed(attempt, choices, options);
    if (error instanceof Unloadable) {
      const { message, advice, place } = error;
      return { ...blank, outcome: "unloadable", message, advice, place };
    }
    const { message, place } = stopIn(error);
    return { ...blank, outcome: "stopped", message, place };
  } finally {
    runner?.close();
  }
}
