import { CHECK } from "../check/check-task";
import type { Task } from "../check/pool";
import type { CheckOptions, Verdict } from "../check/verdict";
import { gradeTests } from "../grade/grade";
import type { Grade } from "../grade/results";
import { Unloadable } from "../attempt/errors";
import type { AttemptPath, Layout } from "../attempt/layout";
import { locate } from "../languages/locate";
import { choicesFor, choicesIn } from "../attempt/choices";
import { orGap } from "./gaps";
import { sourceFilesOf, testFilesOf, type SourceFile } from "./source-files";
import { testsNotRunIn } from "../grade/suite";

/** What a lane finds out about one attempt for a review. */
export interface Inspection {
  readonly verdict: Verdict;
  /** Unless its files could not be listed. */
  readonly layout?: Layout;
  readonly files: readonly SourceFile[];
  readonly tests: readonly SourceFile[];
  /** Only if it has tests. */
  readonly grade?: Grade;
  readonly gaps: readonly string[];
}

function unlessUnloadable<Value>(find: () => Value): Value | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof Unloadable) return undefined;
    throw error;
  }
}

export const INSPECT: Task<AttemptPath, CheckOptions, Inspection> = {
  name: "inspect",
  async run(attempt, options, sandbox) {
    const { absolute } = attempt;
    const verdict = await CHECK.run(attempt, options, sandbox);
    const flags = choicesIn(options);
    const gaps: string[] = [];
    // With a bad kata.json there is still source to read, and the verdict says what is wrong.
    const choices = unlessUnloadable(() => choicesFor(absolute, flags)) ?? flags;
    const located = await orGap(
      "list its files",
      gaps,
      () =>
        unlessUnloadable(() => locate(absolute, choices)) ??
        unlessUnloadable(() => locate(absolute, { ...choices, entry: undefined })),
    );
    if (!located) return { verdict, files: [], tests: [], gaps };
    const { language, layout } = located;
    const files = (await orGap("read its source", gaps, () => sourceFilesOf(located))) ?? [];
    const tests = (await orGap("read its tests", gaps, () => testFilesOf(layout))) ?? [];
    if (!language.analysis) gaps.push(`The harness does not measure code in ${language.name}.`);
    if (!language.tests && layout.tests.length > 0) gaps.push(testsNotRunIn(language));
    const grade = await orGap("grade its tests", gaps, () => gradeTests(attempt, flags, sandbox));
    // A failure may have left the child in the middle of a job.
    if (!grade) sandbox.discard();
    const hasTests =
      (language.tests && layout.tests.length > 0) ||
      grade?.own.status === "green" ||
      grade?.own.status === "red";
    return { verdict, layout, files, tests, grade: hasTests ? grade : undefined, gaps };
  },
};
