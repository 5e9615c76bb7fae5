import { scoreOf } from "../bowling/reference";
import { judge, isMismatch } from "../laws/judge";
import { isThrown } from "../laws/observation";
import { hasFailed, type Ask, type FailedResult, type Result } from "../laws/result";
import { stageWithId, stagesOf, type Stage } from "../laws/stages";
import { ask } from "../runner/ask";
import { stopIn, type Stop } from "../runner/runner";
import { batchOf } from "../runner/write-script";
import { count } from "../words";
import { diagnose } from "./diagnose";
import { allOf, type Evidence } from "./evidence";
import type { GameFailure } from "./failure";
import { miscountIn } from "./miscount";
import { ruleFor } from "./rule-for";
import { shrinkGenerated, shrinkGreedily, smallestOf, withBallsToldApart } from "./shrink";
import { situationOf } from "./situation";
import { TRAITS, TRAITS_OF_MARKS, type Trait } from "./traits";
import { triggerOf } from "./trigger";

/** A stop while making a failure smaller or looking into it leaves the failure as it was. */
export const ignoringStops = (error: unknown): undefined => void stopIn(error);

const askerFor =
  ({ runner, isolation }: Evidence): Ask =>
  (questions) =>
    ask(runner, questions, isolation);

/** The failure to start from. The fixed layers come first, so that what is shown depends little on the seed. */
async function firstFailure(stage: Stage, evidence: Evidence): Promise<FailedResult> {
  const { sweep, scenarios, generated } = evidence.stages.get(stage.id)!;
  const fixed = sweep.concat(scenarios).filter(hasFailed);
  if (fixed.length > 0) return smallestOf(fixed);
  const { spec, seed } = evidence;
  const shrunk = await shrinkGenerated(stage, spec, seed, askerFor(evidence)).catch(ignoringStops);
  return shrunk ?? smallestOf(generated.filter(hasFailed));
}

/** Plays a failure alone, to learn what it prints and at which line it goes wrong. */
async function traceFailure(
  { question }: FailedResult,
  { runner }: Evidence,
): Promise<Pick<GameFailure, "place" | "origin" | "printed">> {
  const batch = batchOf([question]);
  const { observation, places, printed: all } = await runner.trace(batch);
  const printed = all?.lines.length ? all : undefined;
  const again = judge(question, observation);
  if (!isMismatch(again) || typeof again.actual === "number") return { printed };
  const { actual, expected } = again;
  const index = observation.indexOf(actual);
  const hasOrigin = isThrown(actual)
    ? actual.accident && actual.text.includes(" of undefined")
    : actual.kind === "value" && expected !== "throws";
  const origin = hasOrigin
    ? await runner.sourceTools?.().originOf(batch, index, actual).catch(ignoringStops)
    : undefined;
  // An earlier error, which the code caught, may have had an undefined of its own.
  return origin && (!isThrown(actual) || origin.spot.line === places[index]?.line)
    ? { printed, origin, place: origin.spot }
    : { printed, place: places[index] };
}

/** Shrinks a failure, then finds out all that its one game can show. */
export async function showFailure(
  start: FailedResult,
  stage: Stage,
  evidence: Evidence,
): Promise<[FailedResult, Omit<GameFailure, "situation">]> {
  const { runner, spec, examples } = evidence;
  const ask = askerFor(evidence);
  const small = (await shrinkGreedily(start, spec, ask).catch(ignoringStops)) ?? start;
  const shown = (await withBallsToldApart(small, spec, ask).catch(ignoringStops)) ?? small;
  const { question, observation } = shown;
  const { expected, actual } = shown.judgement;
  const isWrongSum =
    "expected" in question && typeof expected === "number" && typeof actual === "number";
  const failure = {
    ...{ kind: "game" as const, question, expected, actual, hints: stage.hints },
    replies: question.kind === "calls" ? observation.slice(-question.calls.length) : undefined,
    given: runner.callFor?.(question.rolls),
    rule: ruleFor(shown, examples),
    miscount: isWrongSum ? await miscountIn(question, ask).catch(ignoringStops) : undefined,
    ...(await traceFailure(shown, evidence).catch(ignoringStops)),
  };
  return [shown, failure];
}

const triggers = new WeakMap<Evidence, Record<string, Promise<Trait | undefined>>>();

/** What all the failures of a stage's topic have in common. Its stages share one search. */
async function triggerFor({ topic }: Stage, evidence: Evidence): Promise<Trait | undefined> {
  const { spec, stages } = evidence;
  const played = stagesOf(spec, [topic]).map(({ id }) => stages.get(id));
  if (!played.every((results) => results !== undefined)) return undefined;
  if (!triggers.has(evidence)) triggers.set(evidence, {});
  return (triggers.get(evidence)![topic] ??= triggerOf(
    played.flatMap(({ sweep, scenarios }) => sweep.concat(scenarios)),
    played.flatMap(({ generated }) => generated),
    topic === "finished" ? TRAITS : TRAITS_OF_MARKS,
    spec,
    askerFor(evidence),
  ).catch(ignoringStops));
}

/** Undefined if no one game is to blame for the stop. */
export function explainStop(stage: Stage, stop: Stop): GameFailure | undefined {
  const { question, cause, place } = stop;
  if (!question) return undefined;
  const score = "expected" in question ? question.expected : scoreOf(question.rolls);
  return {
    ...{ kind: "game", question, hints: stage.hints, place, situation: "" },
    expected: question.kind === "illegal" ? "throws" : score,
    actual: { kind: "stopped", text: cause },
  };
}

/** The smallest game that shows why a stage failed, where it goes wrong, and the likely cause. */
export async function explain(stage: Stage, evidence: Evidence): Promise<GameFailure> {
  const [shown, failure] = await showFailure(await firstFailure(stage, evidence), stage, evidence);
  const results = allOf(evidence.stages.get(stage.id)!);
  const elsewhere = ([] as Result[]).concat(
    ...[...evidence.stages]
      .filter(([id]) => id !== stage.id && stageWithId(id).topic === "finished")
      .map(([, others]) => allOf(others)),
  );
  const situation = await situationOf(stage, results, shown, () => triggerFor(stage, evidence));
  // Long runs of calls take in every other habit of a scorer, so no one fault would fit them.
  const comparable = results.filter(({ question }) => question.kind !== "calls");
  const fault =
    shown.question.kind === "calls"
      ? undefined
      : diagnose(stage, [shown, ...comparable], elsewhere, evidence.spec);
  if (!fault) return { ...failure, situation };
  const compared = `all ${count(comparable.length)} games`;
  const basis = stage.topic === "state" || stage.topic === "illegal" ? "compared" : "of this stage";
  const cause = { id: fault.id, text: fault.cause, evidence: `${compared} ${basis}` };
  return { ...failure, situation, hints: fault.hints, cause };
}
