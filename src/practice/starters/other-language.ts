import type { StarterFiles } from "../../languages/language";
import type { Spec } from "../../laws/specs";
import { GUARDS, SCORING_STEPS, SPEC_STEPS, type Starter } from "./starter";

/** The classic kata, in a language other than TypeScript. */
export function starterIn({ files, testCommand }: StarterFiles, spec: Spec): Starter {
  const [scorerFile] = Object.keys(files);
  return {
    files,
    scorer: "BowlingGame",
    task: `Write \`BowlingGame\` in ${scorerFile}. \`roll(pins)\` is called for each ball, and \`score()\` gives
the game's total. Run your own tests in this folder with \`${testCommand(".").join(" ")}\`.`,
    steps: [...SCORING_STEPS, ...SPEC_STEPS[spec]],
    guards: GUARDS,
  };
}
