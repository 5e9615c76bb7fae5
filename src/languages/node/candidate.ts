// What the child finds out about an attempt's code, for the parent to pick a scorer from.
import type { Choices } from "../../attempt/kata-json";
import type { Maker } from "./program";
import type { Calls } from "../../fit/calls";

/** What flags or kata.json have settled. */
export type Asked = Pick<Choices, "export" | "roll" | "score" | "shape">;

export interface SurveyInput {
  readonly unit: number;
  readonly asked: Asked;
}

export interface Threw {
  readonly text: string;
  readonly stack?: string;
}

/** A class, function or object in the learner's code that could be the scorer. */
export interface Candidate extends Maker {
  readonly names: readonly string[];
  /** Whether the constructor or function itself has parameters. */
  readonly takesArguments: boolean;
  /** Whether it calls the first of them "frames". */
  readonly wantsFrames: boolean;
  readonly members: readonly string[];
  readonly methods: readonly string[];
  /** The methods that await something. */
  readonly asyncMethods: readonly string[];
  /** Classes and functions that its code refers to. */
  readonly mentions: readonly string[];
  /**
   * - "plain": it has roll(pins) and score(), or the members asked for, and so is a scorer
   *   however little of it works yet
   * - "named": it has those names, with other parameters
   * - "random": its roll() picks the pins itself
   */
  readonly looks?: "plain" | "named" | "random";
  /** Making one threw this. */
  readonly threw?: Threw;
  readonly isReexport: boolean;
}

/** What running one unit showed. */
export interface Survey {
  readonly unit: number;
  /** All the functions and classes in it. */
  readonly names: readonly string[];
  readonly candidates: readonly Candidate[];
  /** Loading it threw this. */
  readonly threw?: Threw;
}

export interface FitInput {
  readonly candidate: Candidate;
  readonly asked: Asked;
  /** The text of the attempt's own tests. */
  readonly testText: string;
  /** The tries, by number, that have ended the child before. */
  readonly fatal: readonly number[];
}

/** A way to call a candidate in which it adds up games of open frames. */
export interface Reading {
  readonly calls: Calls;
  readonly scoreIsMethod: boolean;
  /** What it gives for a few games with strikes and spares, and how many of those are right. */
  readonly answers: string;
  readonly right: number;
  /** Whether it ever gives more than the pins, as no mere sum does. */
  readonly paysBonus: boolean;
  /** The members that the code which gives the total refers to. */
  readonly uses: readonly string[];
}

/** A frame often has `roll` and `score` too, and adds up open games just as well. */
export const isFrame = ({ names: [name] }: Pick<Candidate, "names">): boolean =>
  /frame/i.test(name) && !/game|scorer|card|board|sheet|frames/i.test(name);

const bare = (name: string): string => name.toLowerCase().replace(/(?<!^)_/g, "");

export const isUsualRoll = (name: string): boolean =>
  /^(add|record|enter|register|make|new|input|play|take|do|save|store|log|next)?(roll|bowl|throw|ball|shot)(ball|pins|score)?$|^(add|record|enter|input)(pins|score|points)?$|^play$/.test(
    bare(name),
  );

export const isUsualScore = (name: string): boolean =>
  /^(get|calc|calculate|compute|show|return)?(total|final|game|current|running|overall|grand)*(score|total|points)(total|game)?$/.test(
    bare(name),
  );

/** Those that pass the test; or all, if none does. */
export function prefer<Item>(items: readonly Item[], test: (item: Item) => unknown): Item[] {
  const passing = items.length > 1 ? items.filter(test) : [];
  return passing.length > 0 ? passing : [...items];
}
