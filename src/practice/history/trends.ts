import { FAULTS } from "../../faults/catalogue";
import { stagesOf } from "../../laws/stages";
import { FIRST_STAGE } from "./rhythm";
import { exerciseOf, type Climb, type Summary } from "./summary";

const MOST_SHOWN = 3;

/** Trouble is judged on the latest attempts, so that a stage can stop being it. */
const RECENT_ATTEMPTS = 10;
const MOST_TROUBLES = 2;
/** What a hint or a break weighs, beside the time spent; and the least that is trouble. */
const STUMBLE_SECONDS = 120;
/** Every stage takes a moment. One that takes less than this on average has held nobody up. */
const LEAST_SNAG_SECONDS = 60;

/** A test-driven scorer has these on its way up: a rule that is not written yet is no mistake. */
const NOT_WRITTEN_YET = [
  "score-stays-zero",
  "no-bonuses",
  "spare-earns-nothing",
  "no-strike-rule",
  "strike-earns-nothing",
  "nothing-refused",
];

export type Finished = Summary & { readonly green: Climb };

/** The green attempts at one exercise, oldest first. Only their times compare. */
export interface Series {
  readonly attempts: readonly Finished[];
  /** Those whose time was measured, fastest first. */
  readonly ranked: readonly Finished[];
  /** There is none until two times can be compared. */
  readonly best?: Finished;
}

interface Snag {
  readonly stage: string;
  /** How many attempts it held up. */
  readonly attempts: number;
  readonly seconds: number;
  /** How often it turned red again. */
  readonly breaks: number;
  readonly hints: number;
}

interface Habit {
  readonly cause: string;
  readonly attempts: number;
}

/** A time that is mostly pauses was not really measured: the work may have gone on in them. */
const isMeasured = ({ seconds, pausedSeconds }: Climb): boolean => pausedSeconds <= seconds / 2;

/** A copy of an attempt's folder has the same journal, and is no second try. */
export const isSameTry = (a: Summary, b: Summary): boolean =>
  a.started === b.started && a.green?.seconds === b.green?.seconds;

export function seriesOf(summaries: readonly Summary[]): Series[] {
  const groups = new Map<string, Finished[]>();
  for (const summary of summaries.filter((each): each is Finished => Boolean(each.green))) {
    const key = JSON.stringify(exerciseOf(summary));
    const earlier = groups.get(key) ?? [];
    if (!earlier.some((it) => isSameTry(it, summary))) groups.set(key, [...earlier, summary]);
  }
  return [...groups.values()].map((attempts) => {
    const ranked = attempts
      .filter(({ green }) => isMeasured(green))
      .sort((a, b) => a.green.seconds - b.green.seconds);
    return { attempts, ranked, best: ranked.length > 1 ? ranked[0] : undefined };
  });
}

/** Fastest first. */
export const testFirstIn = ({ ranked }: Series): Finished[] =>
  ranked.filter(({ rhythm }) => rhythm?.isTestFirst);

/** In seconds. */
const costOf = ({ seconds, breaks, hints }: Snag): number =>
  seconds + STUMBLE_SECONDS * (breaks + hints);

function snagAt(stage: string, summaries: readonly Summary[]): Snag {
  let [attempts, seconds, breaks, hints] = [0, 0, 0, 0];
  for (const { spent, strip, hinted } of summaries) {
    const time = spent.find(([id]) => id === stage)?.[1];
    const broke = strip.filter((mark) => mark.broke[0] === stage).length;
    const asked = hinted.filter((id) => id === stage).length;
    if (time !== undefined || broke + asked > 0) attempts++;
    hints += asked;
    seconds += time ?? 0;
    breaks += broke;
  }
  return { stage, attempts, seconds, breaks, hints };
}

/** The stages that held up more than one attempt, the costliest first. Starting is no snag. */
export function snagsOf(summaries: readonly Summary[]): Snag[] {
  const stages = summaries.flatMap(({ spent, strip }) => [
    ...spent.map(([stage]) => stage),
    ...strip.flatMap(({ broke }) => broke),
  ]);
  return [...new Set(stages)]
    .filter((stage) => stage !== FIRST_STAGE)
    .map((stage) => snagAt(stage, summaries))
    .filter(({ attempts, seconds }) => attempts > 1 && seconds / attempts >= LEAST_SNAG_SECONDS)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, MOST_SHOWN);
}

/** Of the stages that a drill can be about, those that have lately cost the most. */
export function troubleIn(summaries: readonly Summary[]): Snag[] {
  const troubledAt = (stage: string): Summary[] =>
    summaries
      .slice(-RECENT_ATTEMPTS)
      .filter((attempt) => costOf(snagAt(stage, [attempt])) >= STUMBLE_SECONDS);
  return stagesOf("classic", ["finished", "unfinished"])
    .filter(({ id }) => id !== FIRST_STAGE)
    .map(({ id }) => snagAt(id, troubledAt(id)))
    .filter(({ attempts }) => attempts > 0)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MOST_TROUBLES);
}

/** The mistakes made in more than one attempt, the commonest first. */
export function habitsOf(summaries: readonly Summary[]): Habit[] {
  const causes = summaries.map(({ strip }) => new Set(strip.map(({ run }) => run.cause)));
  return FAULTS.filter(({ id }) => !NOT_WRITTEN_YET.includes(id))
    .map(({ id, cause }) => ({ cause, attempts: causes.filter((made) => made.has(id)).length }))
    .filter(({ attempts }) => attempts > 1)
    .sort((a, b) => b.attempts - a.attempts)
    .slice(0, MOST_SHOWN);
}

export const causeOf = (fault: string | undefined): string | undefined =>
  FAULTS.find(({ id }) => id === fault)?.cause;
