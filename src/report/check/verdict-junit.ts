import { describeFailure } from "../../check/summary";
import type { Timed } from "../../check/timed";
import type { StageResult, Verdict } from "../../check/verdict";
import { failureBlocks } from "./failure-text";
import { joinBlocks } from "../parts/ink";
import { JUNIT_PAGE, junitOf, type JunitTest } from "../parts/junit";

function testOf(stage: StageResult): JunitTest {
  const { title: name, status } = stage;
  if (status === "passed") return { name };
  if (status === "not-run") return { name, result: { kind: "skipped", message: "not run" } };
  const details = joinBlocks(failureBlocks(stage, 0, JUNIT_PAGE));
  return { name, result: { kind: "failure", message: describeFailure(stage), details } };
}

/** Skipped stages alone would look green in CI. */
function errorsOf({ outcome, stages, message }: Verdict): JunitTest[] {
  const isShown = outcome === "failed" && stages.some(({ status }) => status === "failed");
  if (outcome === "passed" || isShown) return [];
  return [{ name: "runs to the end", result: { kind: "error", type: outcome, message } }];
}

/** A suite for each attempt, and a test for each stage. */
export const checkJunit = (verdicts: readonly (Verdict & Timed)[], seed: number): string =>
  junitOf(
    verdicts.map((verdict) => ({
      name: verdict.path,
      seconds: verdict.seconds,
      properties: { spec: verdict.twist ?? verdict.spec, seed, games: verdict.games },
      tests: [...errorsOf(verdict), ...verdict.stages.map(testOf)],
    })),
  );
