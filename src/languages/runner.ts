import type { Observation, Thrown } from "../laws/observation";
import type { Question } from "../laws/question";
import type { Place, Unloadable } from "../attempt/errors";
import type { Isolation } from "./isolation";
import type { Batch } from "./script";
import type { SourceTools } from "./source-tools";
import type { Fit } from "../fit/fit";
import type { Description } from "../fit/words/describe";
import type { Usage } from "../fit/words/usage";
import type { TestStyle } from "./test-style";

export type { Isolation };

/** All that the rest of the harness knows of a learner's code. `openRunner` opens one. */
export interface Runner extends Playing, Description {
  /** How it is called, unless it is a program that speaks for itself. */
  readonly chosen?: Fit;
  /** Moves its deadline to this many seconds from now. */
  allow?(seconds: number): void;
  /** How a test would call it, where one can be written. */
  testWriting?(): { usage: Usage; style: TestStyle };
}

/** A language's own part of a runner. */
export interface Playing {
  /** Loading the code anew takes a new process, so only "alone" does it, and "apart" does not. */
  readonly isSlowToLoad?: boolean;
  /**
   * An observation for each script. Batches are played in the order in which they are handed in.
   * @throws Stopped
   */
  play(batch: Batch, isolation: Isolation): Promise<Observation[]>;
  /**
   * Plays one script alone, to learn what it prints and where it throws.
   * @throws Stopped
   */
  trace(batch: Batch): Promise<Trace>;
  /**
   * Calls what a style asks for beside the scorer.
   * @throws Stopped
   */
  callExport?(name: string, calls: readonly ExportCall[]): Promise<ExportAnswers>;
  /** The files that the scorer is made of, and with them those of a style's export. */
  filesUsed?(exportName?: string): string[];
  /** Why a verdict would not be about the learner: the scorer is built on the kata's own reference. */
  borrowed?(): Unloadable | undefined;
  /** Edits and instruments the source. */
  sourceTools?(): SourceTools;
  /** A part of the code that could not be run, and that a failure may be down to. */
  limitMet?(): Stop | undefined;
  /** Odd things seen so far, which leave the scores as they are. */
  notes(): string[];
  close(): void;
}

/** How long a runner may take. */
export interface Limits {
  /** From opening it to closing it. */
  readonly seconds: number;
  /** For one call, after which it counts as endless. */
  readonly patienceMs: number;
}

/** What the learner's code printed. */
export interface Printed {
  readonly lines: string[];
  /** Lines past those kept. */
  more: number;
}

export interface Trace {
  readonly observation: Observation;
  /** For each reply that is a throw, the learner's line, where that is known. */
  readonly places: readonly (Place | undefined)[];
  readonly printed?: Printed;
}

export type ExportCall =
  | { readonly kind: "function"; readonly rolls: readonly number[] }
  | {
      readonly kind: "match";
      readonly names: readonly string[];
      readonly seed: number;
      /** What the source of chance gives instead, over and over, for the length of a game. */
      readonly luck?: readonly number[];
    };

export type ExportThrow = Pick<Thrown, "text" | "accident" | "stack"> & { readonly place?: Place };

/** `value` is cut down to plain data; `text` describes it as it was. */
export type ExportAnswer =
  { readonly value: unknown; readonly text: string } | { readonly threw: ExportThrow };

/** With no answers, no file exports that name, perhaps because one threw as it loaded. */
export interface ExportAnswers {
  readonly answers?: readonly ExportAnswer[];
  readonly threw?: ExportThrow;
}

/** Why an attempt could go no further, and where. */
export interface Stop {
  /** The cause alone: "score() never finished (an endless loop?)". */
  readonly cause: string;
  /** One sentence: the cause, the place and the game. */
  readonly message: string;
  readonly place?: Place;
  /** Which ball of its game, counted from 1, if it happened in roll(). */
  readonly ball?: number;
  /** Which script of the batch is to blame, if one is. */
  readonly script?: number;
  /** That script's question, which `ask` fills in. */
  readonly question?: Question;
}

export class Stopped extends Error {
  constructor(readonly stop: Stop) {
    super(stop.message);
  }
}

/** For `catch`: gives the stop, and throws any other error on. */
export function stopIn(error: unknown): Stop {
  if (error instanceof Stopped) return error.stop;
  throw error;
}

/** For `catch`, where a stop only means that no more is learnt. */
export const ignoringStops = (error: unknown): undefined => void stopIn(error);
