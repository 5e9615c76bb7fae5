import { allOf } from "../explain/evidence";
import { hasFailed } from "../laws/result";
import type { Choices } from "../attempt/kata-json";
import { layoutOf } from "../attempt/layout";
import { checkConstraint, constraintStage } from "./constraint-stage";
import type { OnProgress, Played } from "./play-stages";
import { STYLE_STAGES, checkStyle } from "./styles/style-stage";
import { THOROUGH, checkThoroughly } from "./thorough";
import { TYPES, checkTypes } from "../languages/node/types/type-check";
import type { CheckOptions, Finding, StageName } from "./verdict";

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
  { topics, thorough, types }: CheckOptions,
): FurtherStage[] {
  const stages: FurtherStage[] = [];
  const style = choices.style && !topics && STYLE_STAGES[choices.style];
  if (style) {
    const { id, title } = style;
    const run = (played: Played): Promise<Finding> =>
      checkStyle(style, played.runner, played.seed, isAllRight(played));
    stages.push({ id, topic: "style", title, run });
  }
  const { constraint } = choices;
  if (constraint && !topics) {
    const run = async ({ runner }: Played): Promise<Finding> =>
      runner.callExport
        ? checkConstraint(constraint, layoutOf(absolute, choices))
        : { status: "not-run", why: "constraints are for JavaScript and TypeScript only" };
    stages.push({ ...constraintStage(constraint), run });
  }
  if (thorough) stages.push({ ...THOROUGH, run: checkThoroughly });
  if (types) {
    const run = async ({ runner }: Played): Promise<Finding> =>
      runner.callExport
        ? checkTypes(layoutOf(absolute, choices), runner.picked.file)
        : { status: "not-run", why: "--types is for TypeScript only, so leave it out" };
    stages.push({ ...TYPES, run });
  }
  return stages;
}
