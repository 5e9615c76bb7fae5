import { isDeepStrictEqual } from "node:util";
import { STYLE_STAGES } from "../../check/styles/style-stage";
import type { Spec } from "../../laws/specs";
import { STAGES } from "../../laws/stages";
import type { Choices, Constraint, Style } from "../../attempt/kata-json";
import { TWIST_STAGES } from "../../twists/stages";
import type { Twist } from "../../twists/twists";
import { momentsOf, type Moment } from "../journal/clock";
import { isGreen, runsIn, startIn, type Entry, type GradeEntry } from "../journal/entry";
import { stripOf, type Mark } from "../journal/strip";
import { rhythmOf, type Rhythm } from "./rhythm";

/** Stands for a stage while the spec passes and the learner's tests don't. */
const OWN_TESTS = "own tests";

/** The way to an attempt's first green. */
export interface Climb {
  readonly seconds: number;
  /** From the start, with every pause in full. */
  readonly wallSeconds: number;
  readonly runs: number;
  readonly hints: number;
  /** Of `seconds`, those that stand for pauses which were cut short. */
  readonly pausedSeconds: number;
}

/** What was practised. Only attempts at the same exercise compare. */
export interface Exercise {
  readonly style: Style;
  readonly spec: Spec;
  readonly constraint?: Constraint;
  /** Left out for JavaScript and TypeScript. */
  readonly language?: string;
  readonly isDrill?: true;
  readonly twist?: Twist;
}

/** What one journal comes to. */
export interface Summary extends Exercise {
  readonly path: string;
  /** An ISO timestamp. */
  readonly started?: string;
  /** Of a drill. */
  readonly seed?: number;
  /** Of a twist: the name of the code that it began as. */
  readonly startSnapshot?: string;
  readonly hints: number;
  /** The stage of each hint. */
  readonly hinted: readonly string[];
  readonly strip: readonly Mark[];
  readonly green?: Climb;
  /** The seconds before green that each stage was the next to pass, longest first. */
  readonly spent: readonly (readonly [stage: string, seconds: number])[];
  readonly rhythm?: Rhythm;
  /** The latest. */
  readonly grade?: GradeEntry;
}

export function exerciseOf(attempt: Exercise): Exercise {
  const { style, spec, constraint, language, isDrill, twist } = attempt;
  return { style, spec, constraint, language, isDrill, twist };
}

export const isSameExercise = (a: Exercise, b: Exercise): boolean =>
  isDeepStrictEqual(exerciseOf(a), exerciseOf(b));

export const stageTitle = (id: string): string =>
  [...STAGES, ...TWIST_STAGES, ...Object.values(STYLE_STAGES)].find((stage) => stage.id === id)
    ?.title ?? (id === "constraint" ? "the constraint" : id);

const hintsIn = (entries: readonly Entry[]): number =>
  entries.filter(({ kind }) => kind === "hint").length;

function spentOn(moments: readonly Moment[]): Summary["spent"] {
  const spent = new Map<string, number>();
  // Until a run has shown where the learner stands, the time belongs to no stage.
  let stage: string | undefined;
  for (const { entry, gap } of moments) {
    if (stage) spent.set(stage, (spent.get(stage) ?? 0) + gap);
    if (entry.kind !== "run") continue;
    if (entry.outcome === "failed") stage = entry.failed[0] ?? stage;
    if (entry.outcome === "passed" && !entry.partial) stage = OWN_TESTS;
  }
  return [...spent].sort(([, a], [, b]) => b - a);
}

function climbOf(moments: readonly Moment[]): Climb {
  const entries = moments.map(({ entry }) => entry);
  const { seconds } = moments.at(-1)!;
  const cut = moments.filter(({ away }) => away > 0);
  return {
    seconds: Math.round(seconds),
    wallSeconds: Math.round(cut.reduce((total, { away }) => total + away, seconds)),
    runs: runsIn(entries).length,
    hints: hintsIn(entries),
    pausedSeconds: cut.reduce((total, { gap }) => total + gap, 0),
  };
}

/** @param remembered stands in for a first line that was lost */
export function summaryOf(path: string, entries: readonly Entry[], remembered: Choices): Summary {
  const end = entries.findIndex((entry) => entry.kind === "run" && isGreen(entry));
  const climb = end < 0 ? entries : entries.slice(0, end + 1);
  const moments = momentsOf(climb);
  const start = startIn(entries);
  const { style = "classic", spec = "classic" } = start ?? remembered;
  const runs = runsIn(climb);
  // A constraint that was taken out of kata.json on the way was not met.
  const isConstrained = end < 0 || runs.at(-1)!.passed.includes("constraint");
  const isElsewhere = runs.at(-1)?.tests === "elsewhere";
  return {
    path,
    started: entries[0] && new Date(entries[0].at).toISOString(),
    style,
    spec: runs.findLast(({ partial }) => !partial)?.spec ?? spec,
    constraint: isConstrained ? (remembered.constraint ?? start?.constraint) : undefined,
    language: start?.language ?? (isElsewhere ? "other" : undefined),
    isDrill: start?.drill === undefined ? undefined : true,
    seed: start?.drill,
    twist: start?.twist ?? remembered.twist,
    startSnapshot: start?.snapshot,
    hints: hintsIn(entries),
    hinted: entries.flatMap((entry) => (entry.kind === "hint" ? entry.stage : [])),
    strip: stripOf(entries),
    green: end < 0 ? undefined : climbOf(moments),
    spent: spentOn(moments),
    rhythm: rhythmOf(moments),
    grade: entries.findLast((entry) => entry.kind === "grade"),
  };
}
