import type { Edit } from "../faults/edit";
import type { Observation, Reply } from "../laws/observation";
import type { Place } from "../attempt/errors";
import type { Isolation } from "./isolation";
import type { Batch } from "./script";

/** A line of the learner's source, with a stretch of its text marked where that is known. */
export interface Spot extends Place {
  readonly parts?: readonly [before: string, marked: string, after: string];
}

/** Where a value that is no number arose. */
export interface Origin {
  readonly spot: Spot;
  /** The marked code has this value; or returns it; or is the end of a function with no return. */
  readonly kind: "value" | "return" | "end";
  /** "undefined", "NaN", "a function"… */
  readonly value: string;
  /** If it was read from a list: which item, and the list then, with null for all but numbers. */
  readonly item?: { readonly index: number; readonly list: readonly (number | null)[] };
}

/** An addition of two numbers, as it was made once. */
export interface Sum {
  readonly kind: "sum";
  readonly spot: Spot;
  readonly sides: readonly { readonly spot: Spot; readonly value: number }[];
}

/** A comparison, or a value by which the code goes one way or another. */
export interface Decision {
  readonly kind: "decision";
  readonly spot: Spot;
  readonly outcome: boolean;
  /** It stands as a statement of its own, so nothing comes of it. */
  readonly isUnused: boolean;
}

/** A step on a scorer's way to its answer. Steps at the same place share one `spot`. */
export type Working = Sum | Decision;

/** A decision that was seen before, and the outcomes that it is made to have, in turn. */
export interface Steering {
  readonly spot: Spot;
  readonly outcomes: readonly boolean[];
}

/** Code that never ran, a way that a condition never came out, or a hole that was left in a list. */
export interface Gap {
  /** What and where, the same in an edited version as in the attempt: "never true: pins < 0". */
  readonly text: string;
  /** For a block of the attempt that never ran: the lines of its two braces. */
  readonly lines?: { readonly file: string; readonly first: number; readonly last: number };
}

/** The attempt with one edit. */
export interface Version extends Pick<SourceTools, "gapsOn"> {
  play(batch: Batch, isolation: Isolation): Promise<Observation[]>;
}

/** What can be done with a scorer whose source is at hand. All that play may throw Stopped. */
export interface SourceTools {
  /** The learner's own files, without packages. */
  readonly files: readonly { readonly file: string; readonly text: string }[];
  /** The length of all the code that is loaded, packages included. */
  readonly letters: number;
  /** Plays the batches only to see what the code does with them. */
  gapsOn(batches: readonly Batch[], isolation: Isolation): Promise<Gap[]>;
  /**
   * The attempt with one edit to one of `files`, or undefined if that does not compile. It exists
   * only in memory, and plays in the same child process as the attempt, with globals of its own:
   *
   *     for (const edit of smallEditsOf(text, file)) {
   *       const edited = await source.withEdit(file, edit);
   *       const results = edited && (await ask(edited, questions, "together").catch(stopIn));
   *     }
   *
   * Its steps are counted, so an endless loop is Stopped in a moment, and the child lives on. Play
   * one version at a time: one that does end the child takes the batches behind it along.
   */
  withEdit(file: string, edit: Edit): Promise<Version | undefined>;
  /** The loop that one script never leaves. */
  endlessLoopIn(batch: Batch): Promise<Spot | undefined>;
  /** Why one script's reply at this index is the odd value, or the engine's error, that it is. */
  originOf(batch: Batch, index: number, wrong: Reply): Promise<Origin | undefined>;
  /** The last `throw` of one script. A value that is caught and thrown on keeps its first. */
  lastThrowIn(batch: Batch): Promise<Spot | undefined>;
  /** Every addition and decision of one script, in order. */
  workingsIn(
    batch: Batch,
    steering?: Steering,
  ): Promise<{ workings: Working[]; observation: Observation }>;
  /** The list that the function of this name is last given, during one script. */
  argumentOf(name: string, batch: Batch): Promise<readonly (number | null)[] | undefined>;
}
