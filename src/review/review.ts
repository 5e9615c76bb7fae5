import { setImmediate } from "node:timers/promises";
import type { Progress } from "../check/play-stages";
import { mustAskSomething } from "../check/asked-stages";
import { inPool } from "../check/pool";
import type { CheckOptions, Verdict } from "../check/verdict";
import type { Grade } from "../grade/results";
import { JOURNAL, readJournal } from "../practice/journal/journal";
import { startingCodeOf, stepsOf, type Step } from "../practice/history/steps";
import { snapshotOf, type Snapshot } from "../practice/journal/snapshot";
import type { AttemptPath, Layout } from "../attempt/layout";
import { choicesFor, choicesIn } from "../attempt/choices";
import { count } from "../words";
import { CROSS_PLAY, crossPlayOf, type CrossPlay } from "./cross-play";
import { questionsFor } from "./cross-questions";
import { orGap } from "./gaps";
import { INSPECT, type Inspection } from "./inspect-task";
import { labelsFor, type Named } from "./labels";
import type { CodeFinding, Measures } from "../languages/language";
import type { SourceFile } from "./source-files";
import { languageOf } from "../languages/locate";

/** One attempt, as a review shows it. */
export interface Exhibit extends Named {
  readonly verdict: Verdict;
  readonly files: readonly SourceFile[];
  /** Its tests, and then its features. */
  readonly tests: readonly SourceFile[];
  readonly measures?: Measures;
  /** Only if it has types to check. */
  readonly typeErrors?: readonly CodeFinding[];
  readonly grade?: Grade;
  /** The runs of its journal. */
  readonly steps: readonly Step[];
  /** Of a twist: the code that it began as, and as it is now. */
  readonly change?: { readonly start: Snapshot; readonly end: Snapshot };
  /** Parts that it has, but that could not be shown. */
  readonly gaps: readonly string[];
}

export interface Review {
  readonly seed: number;
  readonly exhibits: readonly Exhibit[];
  readonly crossPlay: CrossPlay;
}

async function exhibitOf(inspection: Inspection, named: Named, folder: string): Promise<Exhibit> {
  const { verdict, layout, files, tests, grade } = inspection;
  const gaps = [...inspection.gaps];
  const journal = await orGap("read its journal", gaps, () => readJournal(folder));
  if (journal?.problem) gaps.push(`${JOURNAL} ${journal.problem}.`);
  const steps = journal ? stepsOf(journal.entries, folder) : [];
  const start = journal && startingCodeOf(journal.entries, folder);
  const end = start && snapshotOf(folder);
  const change = end && { start, end };
  const exhibit = { ...named, verdict, files, tests, grade, steps, change, gaps };
  const analysis = layout && languageOf(folder, layout.choices).analysis;
  if (!analysis || files.length === 0) return exhibit;
  return {
    ...exhibit,
    measures: await orGap("measure it", gaps, () => analysis.measuresOf(files)),
    typeErrors: await orGap("check its types", gaps, () => analysis.typeErrorsIn(layout)),
  };
}

/** Checks and reads every attempt, then plays their failing games on one another. */
export async function reviewOf(
  attempts: readonly AttemptPath[],
  cwd: string,
  options: CheckOptions,
  onProgress: (progress: Progress) => void,
): Promise<{ review: Review; layouts: (Layout | undefined)[] }> {
  mustAskSomething(attempts, options);
  const { seed, timeout } = options;
  const total = attempts.length;
  const step =
    (doing: string, from: number, to: number) =>
    (done: number): void =>
      onProgress({
        stage: `${doing} ${count(done)} of ${count(total)}`,
        done: from + ((to - from) * done) / total,
        total: 100,
      });

  step("checked", 0, 70)(0);
  const inspections = await inPool(INSPECT, attempts, options, step("checked", 0, 70));
  const verdicts = inspections.map(({ verdict }) => verdict);
  const questions = total > 1 ? questionsFor(verdicts, seed) : [];
  const playable = attempts.map(
    ({ absolute }, index) =>
      verdicts[index].picked && { absolute, choices: choicesFor(absolute, choicesIn(options)) },
  );
  const answers = await inPool(
    CROSS_PLAY,
    playable,
    { questions, timeout },
    step("compared", 70, 80),
  );

  // On this thread alone, once the lanes are gone: TypeScript's compiler is as large as a lane.
  const labels = labelsFor(attempts, cwd);
  const exhibits: Exhibit[] = [];
  for (const [index, { absolute }] of attempts.entries()) {
    exhibits.push(await exhibitOf(inspections[index], labels[index], absolute));
    step("read", 80, 100)(index + 1);
    // Lets the progress bar draw.
    await setImmediate();
  }
  return {
    review: { seed, exhibits, crossPlay: crossPlayOf(questions, answers) },
    layouts: inspections.map(({ layout }) => layout),
  };
}
