import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Progress } from "../check/play-stages";
import { inPool } from "../check/pool";
import { hasTypes, typeErrorsIn, type TypeFinding } from "../check/type-check";
import type { CheckOptions, Verdict } from "../check/verdict";
import type { Grade } from "../grade/results";
import { JOURNAL, readJournal } from "../practice/journal/journal";
import { stripOf, type Mark } from "../practice/journal/strip";
import type { AttemptPath } from "../runner/find/find-attempts";
import { onlyForJavaScript } from "../runner/find/language";
import { choicesFor, choicesIn, type Layout } from "../runner/find/layout";
import { count } from "../words";
import { CROSS_PLAY, crossPlayOf, questionsFor, type CrossPlay } from "./cross-play";
import { INSPECT, type Inspection } from "./inspect-task";
import { measuresOf, type Measures } from "./measures";
import type { SourceFile } from "./source-files";

/** One attempt, as a review shows it. */
export interface Exhibit {
  readonly label: string;
  readonly verdict: Verdict;
  readonly files: readonly SourceFile[];
  readonly measures?: Measures;
  /** Only if it has types to check. */
  readonly typeErrors?: readonly TypeFinding[];
  readonly grade?: Grade;
  readonly strip?: readonly Pick<Mark, "kind" | "height">[];
  /** Parts that it has, but that could not be shown. */
  readonly gaps: readonly string[];
}

export interface Review {
  readonly seed: number;
  readonly exhibits: readonly Exhibit[];
  readonly crossPlay: CrossPlay;
}

/** The paths without the folders that they all start with: two names at most, if that tells them apart. */
function labelsFor(paths: readonly string[]): string[] {
  const parts = paths.map((path) => path.split(/[\\/]/));
  let shared = 0;
  while (parts.every((each) => shared < each.length - 1 && each[shared] === parts[0][shared]))
    shared++;
  const whole = parts.map((each) => each.slice(shared).join("/"));
  const short = parts.map((each) => each.slice(shared).slice(-2).join("/"));
  return new Set(short).size === paths.length ? short : whole;
}

async function exhibitOf(inspection: Inspection, label: string, folder: string): Promise<Exhibit> {
  const { verdict, language, layout, files, grade } = inspection;
  const journal = readJournal(folder);
  const gaps = journal?.problem ? [`${JOURNAL} ${journal.problem}.`] : [];
  const strip = stripOf(journal?.entries ?? []).map(({ kind, height }) => ({ kind, height }));
  let typeErrors: TypeFinding[] | undefined;
  try {
    if (layout && files.length > 0 && hasTypes(layout)) typeErrors = await typeErrorsIn(layout);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    gaps.push("Its types could not be checked: the source is nested too deeply for the compiler.");
  }
  if (language) gaps.push(onlyForJavaScript("Measuring code and grading its tests"));
  const measures = layout && files.length > 0 ? measuresOf(files) : undefined;
  return {
    label,
    verdict,
    files,
    measures,
    typeErrors,
    grade,
    gaps,
    ...(strip.length > 0 && { strip }),
  };
}

/** Checks and reads every attempt, then plays their failing games on one another. */
export async function reviewOf(
  attempts: readonly AttemptPath[],
  cwd: string,
  options: CheckOptions,
  onProgress: (progress: Progress) => void,
): Promise<{ review: Review; layouts: (Layout | undefined)[] }> {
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
  const labels = labelsFor(attempts.map(({ path }) => resolve(cwd, path)));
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
