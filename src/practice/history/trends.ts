import { FAULTS } from "../../faults/catalogue";
import type { Climb, Summary } from "./summary";

const MOST_SHOWN = 3;

/** A test-driven scorer has these on its way up: a rule that is not written yet is no mistake. */
const NOT_WRITTEN_YET = [
  ...["score-stays-zero", "no-bonuses", "spare-earns-nothing"],
  ...["no-strike-rule", "strike-earns-nothing", "nothing-refused"],
];

export type Finished = Summary & { readonly green: Climb };

/** The green attempts of one style and spec, oldest first. Only their times compare. */
export interface Series {
  readonly attempts: readonly Finished[];
  readonly best?: Finished;
}

export interface Snag {
  readonly stage: string;
  /** How many attempts it held up. */
  readonly attempts: number;
  readonly seconds: number;
  /** How often it turned red again. */
  readonly breaks: number;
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
    const key = `${summary.style} ${summary.spec}`;
    groups.set(key, [...(groups.get(key) ?? []), summary]);
  }
  return [...groups.values()].map((attempts) => ({
    attempts,
    best: attempts
      .filter(({ green }) => isMeasured(green))
      .sort((a, b) => a.green.seconds - b.green.seconds)[0],
  }));
}

function snagAt(stage: string, summaries: readonly Summary[]): Snag {
  let [attempts, seconds, breaks] = [0, 0, 0];
  for (const { spent, strip } of summaries) {
    const time = spent.find(([id]) => id === stage)?.[1];
    const broke = strip.filter((mark) => mark.broke[0] === stage).length;
    if (time !== undefined || broke > 0) attempts++;
    seconds += time ?? 0;
    breaks += broke;
  }
  return { stage, attempts, seconds, breaks };
}

/** The stages that held up more than one attempt, the costliest first. */
export function snagsOf(summaries: readonly Summary[]): Snag[] {
  const stages = summaries.flatMap(({ spent, strip }) => [
    ...spent.map(([stage]) => stage),
    ...strip.flatMap(({ broke }) => broke),
  ]);
  return [...new Set(stages)]
    .map((stage) => snagAt(stage, summaries))
    .filter(({ attempts }) => attempts > 1)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, MOST_SHOWN);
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
