import { scoreOf } from "../bowling/reference";
import { isThrown } from "../laws/observation";
import { hasFailed, type Ask, type FailedResult, type Result } from "../laws/result";
import { stageWithId, stagesOf, type Stage } from "../laws/stages";
import { ask } from "../languages/ask";
import { ignoringStops, type Stop } from "../languages/runner";
import { count } from "../words";
import { diagnose, diagnoseNearly } from "./diagnose";
import { allOf, type Evidence } from "./evidence";
import type { GameFailure } from "./failure";
import { miscountIn } from "./miscount";
import { withBallsToldApart, withoutIdleFrames } from "./plainest";
import { ruleFor } from "./rule-for";
import { shrinkGenerated, shrinkGreedily, smallestOf } from "./shrink";
import { situationOf } from "./situation";
import { traceFailure } from "./trace-failure";
import { TRAITS, TRAITS_OF_MARKS, type Trait } from "./traits";
import { triggerOf } from "./trigger";

/** How much to find out. The "cause" and a small game are enough to put like mistakes together. */
export type Detail = "cause" | "full";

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

/** Shrinks a failure, then finds out all that its one game can show. */
export async function showFailure(
  start: FailedResult,
  stage: Stage,
  evidence: Evidence,
  detail: Detail = "full",
): Promise<[FailedResult, Omit<GameFailure, "situation">]> {
  const { runner, spec, examples } = evidence;
  const ask = askerFor(evidence);
  const small = (await shrinkGreedily(start, spec, ask).catch(ignoringStops)) ?? start;
  const plain = (await withBallsToldApart(small, spec, ask).catch(ignoringStops)) ?? small;
  const shown = (await withoutIdleFrames(plain, ask).catch(ignoringStops)) ?? plain;
  const { question, observation } = shown;
  const { expected, actual } = shown.judgement;
  const isFull = detail === "full";
  const isWrongSum =
    isFull && "expected" in question && typeof expected === "number" && typeof actual === "number";
  const failure = {
    kind: "game" as const,
    question,
    expected,
    actual,
    hints: stage.hints,
    replies: question.kind === "calls" ? observation.slice(-question.calls.length) : undefined,
    given: runner.callFor?.(question.rolls),
    rule: ruleFor(plain, examples),
    miscount: isWrongSum ? await miscountIn(question, ask).catch(ignoringStops) : undefined,
    ...((isFull || isThrown(actual)) &&
      (await traceFailure(question, runner, isFull).catch(ignoringStops))),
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
    kind: "game",
    question,
    hints: stage.hints,
    place,
    situation: "",
    expected: question.kind === "illegal" ? "throws" : score,
    actual: { kind: "stopped", text: cause },
  };
}

/** The known fault that gives the scorer's answers on a whole stage, with its hints. */
function causeOf(
  stage: Stage,
  shown: FailedResult,
  { stages, spec }: Evidence,
): Pick<GameFailure, "cause" | "hints"> | undefined {
  // Long runs of calls take in every other habit of a scorer, so no one fault would fit them.
  if (shown.question.kind === "calls") return undefined;
  const results = allOf(stages.get(stage.id)!).filter(({ question }) => question.kind !== "calls");
  const elsewhere = ([] as Result[]).concat(
    ...[...stages]
      .filter(([id]) => id !== stage.id && stageWithId(id).topic === "finished")
      .map(([, others]) => allOf(others)),
  );
  const exact = diagnose(stage, [shown, ...results], elsewhere, spec);
  const found = exact
    ? { fault: exact, agreeing: results.length }
    : diagnoseNearly(stage, shown, results, spec);
  if (!found) return undefined;
  const { fault, agreeing } = found;
  const share = agreeing === results.length ? "all" : `${count(agreeing)} of the`;
  const basis = stage.topic === "state" || stage.topic === "illegal" ? "compared" : "of this stage";
  const evidence = `${share} ${count(results.length)} games ${basis}`;
  return { cause: { id: fault.id, text: fault.cause, evidence }, hints: fault.hints };
}

/** The smallest game that shows why a stage failed, where it goes wrong, and the likely cause. */
export async function explain(
  stage: Stage,
  evidence: Evidence,
  detail: Detail,
): Promise<GameFailure> {
  const start = await firstFailure(stage, evidence);
  const [shown, failure] = await showFailure(start, stage, evidence, detail);
  const known = causeOf(stage, shown, evidence);
  if (detail === "cause") return { ...failure, ...known, situation: "" };
  const results = allOf(evidence.stages.get(stage.id)!);
  const situation = await situationOf(stage, results, shown, {
    trigger: () => triggerFor(stage, evidence),
    hasCause: known !== undefined,
  });
  return { ...failure, ...known, situation };
}
