// Which stages an attempt is asked, given its spec, the chosen topics and its scorer's shape.
import { rememberedIn } from "../attempt/choices";
import { Unloadable, UsageError } from "../attempt/errors";
import type { Choices } from "../attempt/kata-json";
import type { AttemptPath } from "../attempt/layout";
import type { Runner } from "../languages/runner";
import { stagesOf } from "../laws/stages";
import { twistStages } from "../twists/stages";
import type { CheckOptions, StageName, StageResult } from "./verdict";

/** The stages of the attempt's twist, or else of its spec. */
export const stagesFor = (
  { spec = "classic", twist }: Choices,
  { topics }: CheckOptions,
): StageName[] => (twist ? twistStages(twist, topics) : stagesOf(spec, topics));

export const nothingToAsk = ({ spec = "classic", twist }: Choices): string =>
  twist
    ? "A twist asks only about finished games and state. Leave out --topic."
    : `The ${spec} spec does not ask about illegal balls. Add --spec strict.`;

/** @throws UsageError if the chosen topics are in no attempt's spec */
export function mustAskSomething(attempts: readonly AttemptPath[], options: CheckOptions): void {
  const choicesOf = ({ absolute }: AttemptPath): Choices => {
    const { spec, twist } = rememberedIn(absolute);
    return { spec: options.spec ?? spec, twist: options.twist ?? twist };
  };
  if (attempts.every((attempt) => stagesFor(choicesOf(attempt), options).length === 0))
    throw new UsageError(nothingToAsk(choicesOf(attempts[0])));
}

/** The spec's stages that this scorer can be asked. */
export function askable<Asked extends StageName>(
  stages: readonly Asked[],
  runner: Runner,
): Asked[] {
  const left = runner.leftOut.filter(({ topic }) => stages.some((it) => it.topic === topic));
  if (stages.every((stage) => left.some(({ topic }) => topic === stage.topic)))
    throw new Unloadable(`Nothing is left to ask. ${left.map(({ why }) => why).join(" ")}`);
  return stages.filter((stage) => !left.some((it) => it.topic === stage.topic && !it.canFail));
}

/** A topic that could be asked only in part may fail, but is never shown as passed. */
export function withoutUnproven(
  results: readonly StageResult[],
  stages: readonly StageName[],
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
