import { allOf } from "../explain/evidence";
import { hasFailed } from "../laws/result";
import type { Choices } from "../attempt/kata-json";
import { checkConstraint, constraintStage } from "./constraint-stage";
import type { OnProgress, Played } from "./play-stages";
import { STYLE_STAGES, checkStyle } from "./styles/style-stage";
import { THOROUGH, checkThoroughly } from "./thorough";
import type { CheckOptions, Finding, StageName } from "./verdict";
import { locate } from "../languages/locate";
import { TYPES, checkTypes } from "./types-stage";

/** A stage beyond the spec's own. It runs only if the attempt was not stopped before it. */
export interface FurtherStage extends StageName {
  /** @throws Stopped */
  run(played: Played, onProgress?: OnProgress): Promise<Finding & { games?: number }>;
}

const isAllRight = ({ stages }: Played): boolean =>
  [...stages.values()].every((results) => !allOf(results).some(hasFailed));

export function furtherStages(
  absolute: string,
  choices: Choices,
  { topics, thorough, types, constraint: asked }: CheckOptions,
): FurtherStage[] {
  const stages: FurtherStage[] = [];
  const style = choices.style && !topics && !choices.twist && STYLE_STAGES[choices.style];
  if (style) {
    const { id, title } = style;
    const run = (played: Played): Promise<Finding> =>
      checkStyle(style, played.runner, played.seed, isAllRight(played));
    stages.push({ id, topic: "style", title, run });
  }
  const { constraint } = choices;
  // --topic leaves out kata.json's constraint, but never one that was asked for beside it.
  if (constraint && (asked || !topics)) {
    const run = ({ runner }: Played): Promise<Finding> =>
      checkConstraint(constraint, locate(absolute, choices), runner);
    stages.push({ ...constraintStage(constraint), run });
  }
  if (thorough && !choices.twist) stages.push({ ...THOROUGH, run: checkThoroughly });
  if (types) {
    const run = ({ runner }: Played): Promise<Finding> =>
      checkTypes(locate(absolute, choices), runner.picked.file);
    stages.push({ ...TYPES, run });
  }
  return stages;
}
