import type { Spec } from "../../laws/specs";

/** What `new` writes for one style. It holds no part of a solution, unless it is a drill. */
export interface Starter {
  /** The source files and the first test, by name. */
  readonly files: Readonly<Record<string, string>>;
  /** The scorer's export, where more than one class could be taken for it. */
  readonly export?: string;
  /** Markdown: what is to be written. */
  readonly task: string;
  readonly steps: readonly string[];
  /** Tests that are worth having, though they may never be red. */
  readonly guards?: readonly string[];
  /** Where a spec's refusals belong. */
  readonly scorer: string;
}

export const NOT_WRITTEN = 'throw new Error("Not written yet");';

/** Each is red on the simplest scorer that passes those before it. */
export const SCORING_STEPS: readonly string[] = [
  "A gutter game scores 0. This test is written, and red.",
  "A game of open frames: twenty 1s score 20.",
  "One spare: 7, 3, 4 and then misses score 18.",
  "One strike: 10, 3, 4 and then misses score 24.",
];

export const GUARDS: readonly string[] = [
  "Marks in a row: 10, 10, 3, 4 and then misses score 47.",
  "The tenth frame: twelve strikes score 300.",
];

const UNFINISHED = "An unfinished game: 7, 3, 6, 2 and no more balls score 24.";
const TOO_MANY = "Too many pins: after a 7, `roll` throws for a 4.";
const AFTER_THE_END = "A ball after the end: after twenty 1s, `roll` throws.";

/** What each spec asks beyond the scores of finished games. */
export const SPEC_STEPS: Record<Spec, readonly string[]> = {
  classic: [UNFINISHED],
  strict: [
    UNFINISHED,
    "No count of pins: `roll` throws for -1, for 2.5 and for NaN.",
    TOO_MANY,
    AFTER_THE_END,
  ],
  exercism: [
    "An unfinished game: after 7, 3, 6, 2, `score` throws.",
    "A negative ball: `roll` throws for -1.",
    TOO_MANY,
    AFTER_THE_END,
  ],
};

/** A class's `roll`, not yet written. One that may change nothing gives the next object instead. */
export const rollStub = (name: string, isImmutable: boolean): string =>
  isImmutable
    ? `roll(pins: number): ${name} {\n    return new ${name}();\n  }`
    : "roll(pins: number): void {}";

/** A statement that rolls one ball, in either way. */
export const rollCall = (name: string, pins: string, isImmutable: boolean): string =>
  `${isImmutable ? `${name} = ` : ""}${name}.roll(${pins});`;
