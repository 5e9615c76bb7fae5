// What a check adds to its failures once every stage is settled. None of it can change a verdict.
import { testFor } from "../explain/as-test";
import type { GameFailure } from "../explain/failure";
import { mendsFor } from "../explain/mend";
import { trailOf } from "../explain/trail";
import { describePlace } from "../attempt/errors";
import type { Choices } from "../attempt/kata-json";
import { ignoringStops, type Runner, type Stop } from "../languages/runner";
import type { Usage } from "../fit/words/usage";
import { batchOf } from "../languages/write-script";
import type { Played } from "./play-stages";
import { isEarliestFailure } from "./stage-results";
import { INTERVIEW } from "./styles/interview";
import type { CheckOptions, StageResult } from "./verdict";

/** The watchdog can tell on which game a call never ended, but not in which loop. */
export async function withLoopFound(stop: Stop, runner: Runner): Promise<Stop> {
  const { cause, message, question } = stop;
  if (!question || stop.place) return stop;
  const place = await runner
    .sourceTools?.()
    .endlessLoopIn(batchOf([question]))
    .catch(ignoringStops);
  if (!place) return stop;
  const placed = message.replace(cause, () => `${cause} at ${describePlace(place)}`);
  return { ...stop, place, message: placed };
}

/** In the interview style, the learner's function is behind an adapter, which pads the list. */
async function interviewCall(
  failure: GameFailure,
  { runner }: Played,
): Promise<string | undefined> {
  if (!("expected" in failure.question)) return undefined;
  const { exportName } = INTERVIEW;
  const batch = batchOf([failure.question]);
  const list = await runner.sourceTools?.().argumentOf(exportName, batch).catch(ignoringStops);
  return list && !list.includes(null) ? `${exportName}([${list.join(", ")}])` : undefined;
}

const usageOfCall = (call: string): Usage => ({
  make: () => [],
  roll: () => [],
  score: () => call,
});

/** For flags that this check can't serve. */
export function closerLookNotes(
  runner: Runner,
  { twist }: Choices,
  options: CheckOptions,
): string[] {
  return [
    options.asTest &&
      !runner.testWriting &&
      "--as-test can't tell how a test would call this scorer.",
    options.thorough && twist && "--thorough is for the usual rules, and was left out.",
  ].filter((note) => typeof note === "string");
}

/** Adds the edits that a hint asks for, the test that `asTest` asks for, and the interview's list. */
export async function withCloserLook(
  stages: readonly StageResult[],
  played: Played,
  choices: Choices,
  { hint, asTest, causeOnly }: CheckOptions,
): Promise<StageResult[]> {
  if (causeOnly) return [...stages];
  const { runner, spec } = played;
  const isInterview = choices.style === "interview";

  const writing = asTest ? runner.testWriting?.() : undefined;

  async function lookAt(stage: StageResult, index: number): Promise<StageResult> {
    const { failure } = stage;
    if (failure?.kind !== "game") return stage;
    const call = isInterview ? await interviewCall(failure, played) : undefined;
    const usage = call ? usageOfCall(call) : writing?.usage;
    const isWanted = writing && usage && usage.canWrite?.(failure.question) !== false;
    const test = isWanted ? testFor(failure, usage, spec, writing.style) : undefined;
    // The adapter came with the starter, and an edit there would only hide the mistake.
    const isOwn = (file: string): boolean => !(isInterview && /^adapter\.\w+$/.test(file));
    const mends =
      hint && runner.sourceTools && !failure.twist && isEarliestFailure(stages.slice(0, index))
        ? ((await mendsFor(stage.id, played, isOwn, failure.place).catch(ignoringStops)) ?? [])
        : undefined;
    const trail =
      mends?.length === 0
        ? await trailOf(stage.id, failure, runner.sourceTools!(), isOwn).catch(ignoringStops)
        : undefined;
    return { ...stage, failure: { ...failure, given: call ?? failure.given, test, mends, trail } };
  }

  const looked: StageResult[] = [];
  for (const [index, stage] of stages.entries()) looked.push(await lookAt(stage, index));
  return looked;
}
