import { scoreOf } from "../bowling/reference";
import { judge, isMismatch } from "../laws/judge";
import { hasFailed, type Ask, type FailedResult, type Result } from "../laws/result";
import { stageWithId, type Stage } from "../laws/stages";
import { ask } from "../runner/ask";
import { stopIn, type Stop } from "../runner/runner";
import { batchOf } from "../runner/write-script";
import { count } from "../words";
import { diagnose } from "./diagnose";
import { allOf, type Evidence } from "./evidence";
import type { GameFailure } from "./failure";
import { ruleFor } from "./rule-for";
import { shrinkGenerated, shrinkGreedily, smallestOf } from "./shrink";
import { situationOf } from "./situation";

/** A stop while making a failure smaller or tracing it leaves the failure as it was. */
const ignoringStops = (error: unknown): undefined => void stopIn(error);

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

/** Shrinks a failure, then plays it alone to learn what it prints and where it throws. */
export async function showFailure(
  start: FailedResult,
  stage: Stage,
  evidence: Evidence,
): Promise<[FailedResult, Omit<GameFailure, "situation">]> {
  const { runner, spec, examples } = evidence;
  const shown =
    (await shrinkGreedily(start, spec, askerFor(evidence)).catch(ignoringStops)) ?? start;
  const { question, observation } = shown;
  const { expected, actual } = shown.judgement;
  const traced = await runner.trace(batchOf([question])).catch(ignoringStops);
  const again = traced && judge(question, traced.observation);
  const wrongReply = again && isMismatch(again) ? traced.observation.indexOf(again.actual) : -1;
  const failure = {
    ...{ kind: "game" as const, question, expected, actual, hints: stage.hints },
    replies: question.kind === "calls" ? observation.slice(-question.calls.length) : undefined,
    given: runner.callFor?.(question.rolls),
    rule: ruleFor(shown, examples),
    place: traced?.places[wrongReply],
    printed: traced?.printed?.lines.length ? traced.printed : undefined,
  };
  return [shown, failure];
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
  const situation = situationOf(stage, results, shown, elsewhere.filter(hasFailed));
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
