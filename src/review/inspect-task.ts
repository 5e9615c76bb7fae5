import { CHECK } from "../check/check-task";
import type { Task } from "../check/pool";
import type { CheckOptions, Verdict } from "../check/verdict";
import { gradeTests } from "../grade/grade";
import type { Grade } from "../grade/results";
import { Unloadable } from "../attempt/errors";
import type { AttemptPath } from "../languages/find-attempts";
import { languageOf, onlyForJavaScript } from "../languages/locate";
import { choicesFor, choicesIn, layoutOf, type Layout } from "../attempt/layout";
import { orGap } from "./gaps";
import { otherSourceFilesOf, sourceFilesOf, type SourceFile } from "./source-files";

/** What a lane finds out about one attempt for a review. */
export interface Inspection {
  readonly verdict: Verdict;
  /** Only for JavaScript and TypeScript. */
  readonly layout?: Layout;
  readonly files: readonly SourceFile[];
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
    const language = languageOf(absolute, choices);
    const withSourceOnly = async (): Promise<Inspection> => {
      const files = await orGap("read its source", gaps, () =>
        otherSourceFilesOf(absolute, language),
      );
      return { verdict, files: files ?? [], gaps };
    };
    if (language !== "javascript") {
      gaps.push(onlyForJavaScript("Measuring code and grading its tests"));
      return withSourceOnly();
    }
    const layout = await orGap(
      "list its files",
      gaps,
      () =>
        unlessUnloadable(() => layoutOf(absolute, choices)) ??
        unlessUnloadable(() => layoutOf(absolute, { ...choices, entry: undefined })),
    );
    // Java that was given no --command can still be read.
    if (!layout) return withSourceOnly();
    const files = (await orGap("read its source", gaps, () => sourceFilesOf(layout))) ?? [];
    const grade = await orGap("grade its tests", gaps, () => gradeTests(attempt, flags, sandbox));
    // A failure may have left the child in the middle of a job.
    if (!grade) sandbox.discard();
    const hasTests =
      layout.tests.length > 0 || grade?.own.status === "green" || grade?.own.status === "red";
    return { verdict, layout, files, grade: hasTests ? grade : undefined, gaps };
  },
};
