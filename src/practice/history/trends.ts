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
/** Every stage takes a moment. One that costs less than this has held nobody up. */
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
  readonly best?: Finished;
  readonly bestTestFirst?: Finished;
}

export interface Snag {
  readonly stage: string;
  /** How many attempts it held up. */
  readonly attempts: number;
  readonly seconds: number;
  /** How often it turned red again. */
  readonly breaks: number;
  readonly hints: number;
}

export interface Habit {
  readonly cause: string;
  readonly attempts: number;
}

/** A time that is mostly pauses was not really measured: the work may have gone on in them. */
export const isMeasured = ({ seconds, pausedSeconds }: Climb): boolean =>
  pausedSeconds <= seconds / 2;

export function seriesOf(summaries: readonly Summary[]): Series[] {
  const groups = new Map<string, Finished[]>();
  for (const summary of summaries.filter((each): each is Finished => Boolean(each.green))) {
    const key = JSON.stringify(exerciseOf(summary));
    groups.set(key, [...(groups.get(key) ?? []), summary]);
  }
  return [...groups.values()].map((attempts) => {
    const ranked = attempts
      .filter(({ green }) => isMeasured(green))
      .sort((a, b) => a.green.seconds - b.green.seconds);
    const bestTestFirst = ranked.find(({ rhythm }) => rhythm?.isTestFirst);
    return { attempts, best: ranked[0], bestTestFirst };
  });
}

/** In seconds, for each attempt that it held up. */
const costOf = ({ attempts, seconds, breaks, hints }: Snag): number =>
  (seconds + STUMBLE_SECONDS * (breaks + hints)) / Math.max(1, attempts);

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
    .filter((snag) => snag.attempts > 1 && costOf(snag) >= LEAST_SNAG_SECONDS)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, MOST_SHOWN);
}

/** Of the stages that a drill can be about, those that have lately cost an attempt the most. */
export function troubleIn(summaries: readonly Summary[]): Snag[] {
  return stagesOf("classic", ["finished", "unfinished"])
    .filter(({ id }) => id !== FIRST_STAGE)
    .map(({ id }) => snagAt(id, summaries.slice(-RECENT_ATTEMPTS)))
    .filter((snag) => costOf(snag) >= STUMBLE_SECONDS)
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
