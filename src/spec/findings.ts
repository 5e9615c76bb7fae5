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
import { hasFailed, type FailedTrial, type Trial } from "./trial";
import type { GameFailure, StageResult } from "./verdict";
import { count } from "./words";

/** The failure to start from. The fixed layers come first, so that what is shown depends little on the seed. */
export function firstFailure(trials: readonly Trial[]): FailedTrial | undefined {
  const failures = trials.filter(hasFailed);
  const fixed = failures.filter(({ layer }) => layer !== "generated");
  return failures.length > 0 ? smallestOf(fixed.length > 0 ? fixed : failures) : undefined;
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

/** What each stage of a hearing comes to. */
export async function findingsOf(
  hearing: Hearing,
  seed: number,
  seconds: number,
): Promise<StageResult[]> {
  const { stages, completeStages, spec } = hearing;
  const trialsAt = ({ id }: Stage): Trial[] => hearing.trials.get(id) ?? [];
  const results: StageResult[] = [];
  for (const stage of stages) {
    const { id, topic, title } = stage;
    const trials = trialsAt(stage);
    const isComplete = completeStages.includes(stage);
    const start = isComplete ? firstFailure(trials) : undefined;
    if (stage === hearing.interruption?.stage) {
      results.push(stoppedResult(stage, hearing, seconds));
    } else if (!start) {
      // A scorer that broke down before any question about a game under way has shown nothing.
      const wasAsked = trials.some(
        ({ judgement, question }) =>
          judgement === "right" && ("at" in question ? question.at : question.rolls.length) > 0,
      );
      results.push({ id, topic, title, status: isComplete && wasAsked ? "passed" : "not-run" });
    } else {
      const [shown, failure] = await showFailure(start, stage, hearing, seed);
      const others = completeStages.filter(
        (other) => other !== stage && other.topic === "finished",
      );
      const elsewhere = ([] as Trial[]).concat(...others.map(trialsAt));
      const diagnosis = diagnose(stage, [shown, ...trials], elsewhere, spec);
      const evidence = `all ${count(trials.length)} games of this stage`;
      results.push({
        ...{ id, topic, title, status: "failed" },
        failure: {
          ...failure,
          situation: situationOf(stage, trials, shown, elsewhere.filter(hasFailed)),
          ...(diagnosis && {
            cause: { id: diagnosis.id, text: diagnosis.cause, evidence },
            hints: diagnosis.hints,
          }),
        },
      });
    }
  }
  return results;
}
