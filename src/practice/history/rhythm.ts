import type { Moment } from "../journal/clock";
import { hasRedTest, runsIn, startIn, type RunEntry } from "../journal/entry";
import { redSpellsIn, timedRunsIn } from "./red-spells";

/** Open frames, a spare and a strike can't be test-driven in fewer. A drill needs one. */
export const FEWEST_CYCLES = 3;

/** Where every attempt starts, and all that the test which `new` writes is about. */
export const FIRST_STAGE = "open";

/** An empty stub passes these, so no test is to thank for them. */
const FREE_STAGES = ["state", "constraint", "types", "thorough"];

/** How the learner worked, on the way to green. It is feedback, and never a gate. */
export interface Rhythm {
  /** How often their tests went from red to green. */
  readonly cycles: number;
  readonly longestRedSeconds: number;
  /** The stages that first turned green with no red test since the last one did. */
  readonly untested: readonly string[];
  readonly isTestFirst: boolean;
}

function spellsInRed(moments: readonly Moment[]): Pick<Rhythm, "cycles" | "longestRedSeconds"> {
  const spells = redSpellsIn(timedRunsIn(moments));
  return {
    cycles: spells.filter(({ endedBy }) => endedBy).length,
    longestRedSeconds: Math.max(0, ...spells.map(({ seconds }) => seconds)),
  };
}

function untestedIn(runs: readonly RunEntry[], startsWorking: boolean): string[] {
  const [settled, failed] = [new Set(FREE_STAGES), new Set<string>()];
  const untested: string[] = [];
  let hasOwnTests = startsWorking;
  let lastRed: "own" | "supplied" | undefined;
  for (const run of runs) {
    const fresh = run.passed.filter((stage) => !settled.has(stage));
    // What a drill passes from the start, or a stub by luck, is nobody's work.
    const gained = fresh.filter((it) =>
      startsWorking ? failed.has(it) : run.failed[0] !== FIRST_STAGE,
    );
    const isTested = (stage: string): boolean =>
      lastRed === "own" || (lastRed === "supplied" && stage === FIRST_STAGE);
    untested.push(...gained.filter((stage) => !isTested(stage)));
    if (gained.length > 0) lastRed = undefined;
    for (const stage of fresh) settled.add(stage);
    for (const stage of run.failed) failed.add(stage);
    hasOwnTests ||= run.tests === "green" || (run.testsRun ?? 0) > 1;
    if (hasRedTest(run)) lastRed = hasOwnTests ? "own" : "supplied";
  }
  return untested;
}

/** Undefined where the journal can't tell, because the tests were not run on the way. */
export function rhythmOf(moments: readonly Moment[]): Rhythm | undefined {
  const entries = moments.map(({ entry }) => entry);
  const runs = runsIn(entries);
  const failing = runs.filter(({ outcome }) => outcome === "failed");
  const telling = failing.length > 0 ? failing : runs;
  if (!telling.some(({ tests }) => tests && tests !== "elsewhere")) return undefined;
  const { drill, twist } = startIn(entries) ?? {};
  // A twist starts from working code with tests, as a drill does.
  const startsWorking = drill !== undefined || twist !== undefined;
  const spells = spellsInRed(moments);
  const untested = untestedIn(runs, startsWorking);
  const isTestFirst = untested.length === 0 && spells.cycles >= (startsWorking ? 1 : FEWEST_CYCLES);
  return { ...spells, untested, isTestFirst };
}
