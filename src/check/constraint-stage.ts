import type { Hints } from "../explain/failure";
import type { Constraint } from "../attempt/kata-json";
import type { Finding, StageName } from "./verdict";
import type { Located } from "../languages/locate";
import type { Runner } from "../languages/runner";
import { STYLE_STAGES } from "./styles/style-stage";

interface Wording {
  /** Its name on the ladder. */
  readonly title: string;
  /** The heading of its failure. */
  readonly rule: string;
  readonly hints: Hints;
}

const WORDINGS: Record<Constraint, Wording> = {
  "no-loops": {
    title: "no loops",
    rule: "The source has no loops",
    hints: [
      "Once the first frame is scored, what is left? Could the same function score that?",
      "Score one frame, then call the same function on the remaining balls and frames. For a plain sum, use reduce.",
    ],
  },
  "no-ifs": {
    title: "no ifs",
    rule: "The source has no if, switch or ?:",
    hints: [
      "How do a strike, a spare and an open frame differ, as data?",
      "Make a table of the cases, each with a test and what follows from it, and take the first row that fits.",
    ],
  },
  immutable: {
    title: "immutable",
    rule: "Nothing changes once it is made",
    hints: [
      "What new value could this line make, in place of changing an old one?",
      "Return a changed copy, such as [...balls, pins]. Carry a running value as a parameter of a recursive function, or through reduce.",
    ],
  },
  "short-functions": {
    title: "short functions",
    rule: "Every function is short",
    hints: [
      "Which of these lines belong together, and what would a bowler call them?",
      "Move each condition and each case into a function of its own, named after the rule that it holds.",
    ],
  },
};

/** `new` supplies it, so it is not the learner's to answer for. */
const INTERVIEW_ADAPTER = "adapter.ts";

export const constraintStage = (constraint: Constraint): StageName => ({
  id: "constraint",
  topic: "style",
  title: WORDINGS[constraint].title,
});

/** Judges the source that the scorer is made of. Tests, their helpers and packages are free. */
export async function checkConstraint(
  constraint: Constraint,
  { language, layout }: Located,
  runner: Runner,
): Promise<Finding> {
  const { analysis, name } = language;
  if (!analysis) return { status: "not-run", why: `constraints can't be checked in ${name}` };
  const { style } = layout.choices;
  const used = runner.filesUsed?.(style && STYLE_STAGES[style]?.exportName);
  const files = (await analysis.ownSource(layout))
    .filter(({ file }) => used?.includes(file) ?? true)
    .filter(({ file }) => style !== "interview" || file !== INTERVIEW_ADAPTER);
  const findings = analysis.offencesIn(files, constraint);
  if (findings.length === 0) return { status: "passed" };
  const { rule, hints } = WORDINGS[constraint];
  return { status: "failed", failure: { kind: "code", title: rule, findings, hints } };
}
