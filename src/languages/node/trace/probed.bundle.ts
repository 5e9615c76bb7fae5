// In the child: plays instrumented code, and keeps what it reports.
import { describeValue } from "../../play-batch";
import type { Guard } from "../child/guard";
import type { Job } from "../child/job";
import { play } from "../child/play";
import { MEMORY_LIMIT_MB, Slot } from "../protocol";
import { coverageWatcher } from "./coverage-watcher";
import {
  MARKER,
  PROBE,
  type Experiment,
  type Oddity,
  type ProbedInput,
  type ProbedOutput,
  type ProbeReport,
} from "./probe";

/** For one call of roll() or score(). Far more than a scorer needs, and too few to fill the stack. */
const MOST_STEPS = 5000;
/** One run of a loop that lasts this long, or fills half the memory, is the endless one. */
const LONGEST_LOOP_MS = 300;
const MOST_ODDITIES = 5000;
const LONGEST_LIST = 100;

const CUT_OFF = new RangeError("This call never finishes");

const numbersIn = (list: unknown[]): (number | null)[] =>
  Array.from(list, (each) => (typeof each === "number" ? each : null));

const isShortList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length <= LONGEST_LIST;

function stepCounter({ slots }: Guard, report: ProbeReport): object {
  let [at, steps] = [-1, 0];
  function step(): void {
    if (slots[Slot.at] !== at && !report.endless) [at, steps] = [slots[Slot.at], 0];
    if (++steps <= MOST_STEPS) return;
    report.endless = { at };
    throw CUT_OFF;
  }
  return { enter: step, turn: step, call: step };
}

function loopTimer({ slots }: Guard, report: ProbeReport): object {
  const runs: { since: number; turns: number }[] = [];
  return {
    call() {},
    enter: (site: number) => void (runs[site] = { since: Date.now(), turns: 0 }),
    turn(site: number) {
      if (report.endless) throw CUT_OFF;
      // A loop of a few turns may be slow, but it is not what never ends.
      if (++runs[site].turns % 256 !== 0) return;
      const isFull = slots[Slot.megabytes] > MEMORY_LIMIT_MB * 0.6;
      if (isFull || Date.now() - runs[site].since > LONGEST_LOOP_MS)
        report.endless = { at: slots[Slot.at], site };
    },
  };
}

function valueWatcher({ healsFrom = Infinity, plantsAt }: Experiment, report: ProbeReport): object {
  let seen = 0;
  const turns: number[] = [];
  /** Gives its number. */
  function note(site: number, value: unknown, item?: Oddity["item"]): number {
    if (seen < MOST_ODDITIES)
      report.oddities.push({ site, text: describeValue(value), item, turn: turns[site] });
    return seen++;
  }
  const heal = (site: number, value: unknown): unknown =>
    note(site, value) >= healsFrom ? 0 : value;
  const source = (site: number, value: unknown, item?: Oddity["item"]): unknown =>
    value === undefined && note(site, value, item) === plantsAt ? MARKER : value;
  return {
    source,
    item(site: number, list: Record<number, unknown>, index: number) {
      const value = list[index];
      const isMissing = value === undefined && isShortList(list) && typeof index === "number";
      return source(site, value, isMissing ? { index, list: numbersIn(list) } : undefined);
    },
    operand(site: number, value: unknown) {
      turns[site] = (turns[site] ?? -1) + 1;
      if (value === MARKER) report.arrivals.push({ site, turn: turns[site] });
      return value === undefined || Object(value) === value ? heal(site, value) : value;
    },
    conversion: (site: number, value: number) => (Number.isNaN(value) ? heal(site, value) : value),
    argument(value: unknown) {
      if (isShortList(value)) report.argument = numbersIn(value);
      return value;
    },
  };
}

/** A boxed 0 is truthy and still adds as 0, which is what `ball || next` needs. */
function steered(value: unknown, outcome: boolean | undefined): unknown {
  if (outcome === undefined || outcome === Boolean(value)) return value;
  return value === 0 ? Object(value) : outcome;
}

function workingsWatcher({ steers }: Experiment, { happenings }: ProbeReport): object {
  const outcomes = [...(steers?.outcomes ?? [])];
  let addend: unknown;
  return {
    addend: (value: unknown) => (addend = value),
    sum(site: number, result: unknown) {
      if (typeof result === "number" && typeof addend === "number")
        happenings.push({ site, left: result - addend, right: addend });
      return result;
    },
    decision(site: number, value: unknown) {
      happenings.push({ site, outcome: Boolean(value) });
      return site === steers?.site ? steered(value, outcomes.shift()) : value;
    },
  };
}

function throwWatcher({ slots }: Guard, report: ProbeReport): object {
  let latest: unknown;
  return {
    thrown(site: number, value: unknown) {
      const at = slots[Slot.at];
      const isPassedOn = value === latest && report.thrown?.at === at;
      if (!isPassedOn) report.thrown = { at, site };
      return (latest = value);
    },
  };
}

/** A loading of the code outlives a job, so it reaches each job's probe through this one object. */
const probe = {};

export const job: Job<ProbedInput, ProbedOutput> = (input, program, guard) => {
  const report: ProbeReport = { oddities: [], arrivals: [], happenings: [], seen: [] };
  const timer = input.seeksLoop ? loopTimer : stepCounter;
  Object.assign(
    probe,
    timer(guard, report),
    valueWatcher(input, report),
    workingsWatcher(input, report),
    throwWatcher(guard, report),
    coverageWatcher(report),
  );
  const played = play({ ...input.play, globals: { [PROBE]: probe } }, program, guard);
  return { ...report, played: played as ProbedOutput["played"] };
};
