import { describeStop } from "../attempt/accidents";
import { placeIn } from "../attempt/compile/places";
import { Stopped } from "../attempt/sandbox";
import { isThrown } from "../attempt/script";
import { scoreOf } from "../bowling/reference";
import { diagnose } from "./diagnose";
import { Interrupted, type Hearing } from "./hearing";
import { isMismatch, judge } from "./judge";
import { batchOf } from "./question";
import { ruleFor } from "./rule-for";
import { shrink, smallestOf } from "./shrink";
import { situationOf } from "./situation";
import type { Stage } from "./stages";
import type { FailedTrial } from "./trial";
import type { GameFailure, StageResult } from "./verdict";
import { count } from "./words";

/** The failure to start from. The fixed layers come first, so that what is shown depends little on the seed. */
function firstFailure(failures: readonly FailedTrial[]): FailedTrial {
  const fixed = failures.filter(({ layer }) => layer !== "generated");
  return smallestOf(fixed.length > 0 ? fixed : failures);
}

/** A stop while making a failure smaller or tracing it leaves the failure as it was. */
const ignoringStops = (error: unknown): undefined => {
  if (error instanceof Interrupted || error instanceof Stopped) return undefined;
  throw error;
};

/** Shrinks a failure, then plays it alone to learn what it prints and where it throws. */
export async function showFailure(
  start: FailedTrial,
  stage: Stage,
  hearing: Hearing,
  seed: number,
): Promise<[FailedTrial, Omit<GameFailure, "situation">]> {
  const { attempt, spec } = hearing;
  const shown =
    (await shrink(start, stage, spec, seed, (questions) => hearing.ask(questions)).catch(
      ignoringStops,
    )) ?? start;
  const { question } = shown;
  const { expected, actual } = shown.judgement;
  const traced = await attempt.trace(batchOf([question], spec)).catch(ignoringStops);
  const again = traced && judge(question, traced.observation, spec);
  const thrown = again && isMismatch(again) && isThrown(again.actual) ? again.actual : undefined;
  const failure = {
    ...{ kind: "game" as const, question, expected, actual, hints: stage.hints },
    rule: ruleFor(shown, hearing.scenarios),
    place: placeIn(thrown?.stack, attempt.compiled),
    printed: traced?.printed?.lines.length ? traced.printed : undefined,
  };
  return [shown, failure];
}

function stoppedResult(stage: Stage, hearing: Hearing, seconds: number): StageResult {
  const { id, topic, title, hints } = stage;
  const { stop, question, position } = hearing.interruption!.error;
  if (!question) return { id, topic, title, status: "not-run" };
  const { cause, place } = describeStop(stop, hearing.attempt.compiled, seconds, position);
  const mustThrow =
    question.kind === "illegal" || (question.kind === "unfinished" && hearing.spec === "exercism");
  const failure: GameFailure = {
    ...{ kind: "game", question, hints, place, situation: "" },
    expected: mustThrow ? "throws" : scoreOf(question.rolls),
    actual: { kind: "stopped", text: cause },
  };
  return { id, topic, title, status: "failed", failure };
}

async function explain(stage: Stage, hearing: Hearing, seed: number): Promise<GameFailure> {
  const heard = hearing.heard(stage);
  const [shown, failure] = await showFailure(firstFailure(heard.failures), stage, hearing, seed);
  const others = hearing.completeStages.filter(
    (other) => other !== stage && other.topic === "finished",
  );
  const elsewhere = hearing.heard(...others);
  const trials = heard.trials();
  const situation = situationOf(stage, trials, shown, elsewhere.failures);
  const fault = diagnose(stage, [shown, ...trials], elsewhere.trials, hearing.spec);
  if (!fault) return { ...failure, situation };
  const evidence = `all ${count(trials.length)} games of this stage`;
  return {
    ...failure,
    situation,
    hints: fault.hints,
    cause: { id: fault.id, text: fault.cause, evidence },
  };
}

/**
 * What each stage of a hearing comes to.
 * @param earliestOnly whether to leave later failing stages unexplained
 */
export async function findingsOf(
  hearing: Hearing,
  seed: number,
  seconds: number,
  earliestOnly?: boolean,
): Promise<StageResult[]> {
  const results: StageResult[] = [];
  for (const stage of hearing.stages) {
    const { id, topic, title } = stage;
    const { failures, showsSomething } = hearing.heard(stage);
    if (stage === hearing.interruption?.stage) {
      results.push(stoppedResult(stage, hearing, seconds));
    } else if (!hearing.completeStages.includes(stage)) {
      results.push({ id, topic, title, status: "not-run" });
    } else if (failures.length === 0) {
      results.push({ id, topic, title, status: showsSomething ? "passed" : "not-run" });
    } else {
      // A workshop ranks any real bug before a mid-game score, so that one hides no later failure.
      const isWanted =
        !earliestOnly ||
        results.every((earlier) => earlier.status !== "failed" || earlier.id === "unfinished");
      results.push({
        id,
        topic,
        title,
        status: "failed",
        failure: isWanted ? await explain(stage, hearing, seed) : undefined,
      });
    }
  }
  return results;
}
