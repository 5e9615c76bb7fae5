import { stagesOf } from "../laws/stages";
import { Unloadable, advise } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import type { Choices } from "../attempt/kata-json";
import { choicesFor, choicesIn } from "../attempt/choices";
import type { Sandbox } from "../languages/sandbox";
import { limitsFor, openRunner } from "../languages/open-runner";
import { Stopped, stopIn, type Runner } from "../languages/runner";
import { twistStages } from "../twists/stages";
import { askable, nothingToAsk, stagesFor, withoutUnproven } from "./asked-stages";
import { checkSpec, type Checked } from "./check-spec";
import { closerLookNotes, withCloserLook } from "./closer-look";
import { furtherStages } from "./further-stages";
import type { OnProgress } from "./play-stages";
import { loadCucumberMeanwhile, notesOnAdded } from "./scenarios/scenarios";
import { summarise } from "./summary";
import { checkTwist, whyNoTwist } from "./twist/check-twist";
import type { CheckOptions, StageName, StageResult, Verdict } from "./verdict";

const THOROUGH_SECONDS = 900;

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

const notRun = ({ id, topic, title }: StageName): StageResult => ({
  id,
  topic,
  title,
  status: "not-run",
});

/** The verdict on an attempt of which nothing was played, but for its outcome and message. */
export function unplayed(
  { path, absolute }: AttemptPath,
  choices: Choices,
  options: CheckOptions,
): Omit<Verdict, "outcome" | "message"> {
  const { spec = "classic", twist, style } = choices;
  const stages = [...stagesFor(choices, options), ...furtherStages(absolute, choices, options)];
  const tried = { scenarios: 0, generated: 0, sweep: 0 };
  return {
    path,
    spec,
    twist,
    style,
    stages: stages.map(notRun),
    games: 0,
    tried,
    advice: [],
    notes: [],
  };
}

/** @throws Unloadable if the scorer's shape can be asked nothing */
function checkRules(
  runner: Runner,
  choices: Choices,
  options: CheckOptions,
  onProgress?: OnProgress,
): Promise<Checked> {
  const { spec = "classic", twist } = choices;
  const { seed, topics, features } = options;
  if (!twist) {
    const stages = askable(stagesOf(spec, topics), runner);
    return checkSpec({ runner, spec, seed, features }, stages, options, onProgress);
  }
  const why = whyNoTwist(runner, choices);
  if (why) throw new Unloadable(why, [advise("Give it a class with roll(pins) and score().")]);
  const stages = askable(twistStages(twist, topics), runner);
  return checkTwist({ runner, twist, seed, features }, stages, onProgress);
}

async function verdictOn(
  runner: Runner,
  attempt: AttemptPath,
  choices: Choices,
  options: CheckOptions,
  onProgress?: OnProgress,
): Promise<Verdict> {
  const checked = await checkRules(runner, choices, options, onProgress);
  const { played, results } = checked;
  const { stages, leftOut } = withoutUnproven(results, stagesFor(choices, options), runner);
  // Code of which a part could not be run may have gone wrong for that reason alone.
  const limit = stages.some(({ status }) => status === "failed") && runner.limitMet?.();
  if (limit) throw new Stopped(limit);

  const { tried } = played;
  let games = played.examples.length + tried.sweep + tried.generated;
  let { stop } = checked;
  for (const stage of furtherStages(attempt.absolute, choices, options)) {
    const finding = stop
      ? undefined
      : await stage.run(played, onProgress).catch((error) => void (stop = stopIn(error)));
    games += finding?.games ?? 0;
    stages.push({ ...notRun(stage), ...finding });
  }

  const notes = [
    ...leftOut,
    ...runner.notes(),
    ...closerLookNotes(runner, choices, options),
    ...(stop ? [] : notesOnAdded(played.scenarios)),
  ];
  const shown = await withCloserLook(stages, played, choices, options);
  const { picked, sourceTools } = runner;
  const found = {
    ...unplayed(attempt, choices, options),
    stages: shown,
    games,
    tried,
    notes,
    picked,
    canTryEdits: Boolean(sourceTools) && !choices.twist,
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
    if (stagesFor(choices, options).length === 0) throw new Unloadable(nothingToAsk(choices));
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
