import { CHECK } from "../check/check-task";
import type { Task } from "../check/pool";
import type { CheckOptions, Verdict } from "../check/verdict";
import { gradeTests } from "../grade/grade";
import type { Grade } from "../grade/results";
import { Unloadable } from "../runner/errors";
import type { AttemptPath } from "../runner/find/find-attempts";
import { languageOf, type Language } from "../runner/find/language";
import { choicesFor, choicesIn, layoutOf, type Layout } from "../runner/find/layout";
import { otherSourceFilesOf, sourceFilesOf, type SourceFile } from "./source-files";

/** What a lane finds out about one attempt for a review. */
export interface Inspection {
  readonly verdict: Verdict;
  /** Left out for JavaScript and TypeScript. */
  readonly language?: Language;
  readonly layout?: Layout;
  readonly files: readonly SourceFile[];
  /** Only if it has tests. */
  readonly grade?: Grade;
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
    const language = languageOf(
      absolute,
      unlessUnloadable(() => choicesFor(absolute, flags)) ?? flags,
    );
    if (language !== "javascript")
      return { verdict, language, files: otherSourceFilesOf(absolute, language) };
    // With a bad kata.json there is still source to read, and the verdict says what is wrong.
    const layout =
      unlessUnloadable(() => layoutOf(absolute, choicesFor(absolute, flags))) ??
      unlessUnloadable(() => layoutOf(absolute, {}));
    if (!layout) return { verdict, files: [] };
    const files = await sourceFilesOf(layout);
    const grade = await gradeTests(attempt, flags, sandbox);
    const hasTests =
      layout.tests.length > 0 || grade.own.status === "green" || grade.own.status === "red";
    return { verdict, layout, files, grade: hasTests ? grade : undefined };
  },
};
