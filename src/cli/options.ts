import { InvalidArgumentError, Option } from "commander";
import { randomSeed } from "../check/check";
import type { CheckOptions } from "../check/verdict";
import { SPECS, type Spec } from "../laws/specs";
import type { Topic } from "../laws/stages";
import type { HintLevel } from "../report/check/failure-text";
import { didYouMean } from "../attempt/errors";
import type { Constraint, Shape } from "../attempt/kata-json";
import { choicesIn } from "../attempt/choices";
import { TWISTS, type Twist } from "../twists/twists";
import { ownFeatures } from "./own-features";
import type { Terminal } from "./terminal";

export const oneOf =
  <Choice extends string>(choices: readonly Choice[]) =>
  (value: string): Choice => {
    if (choices.includes(value as Choice)) return value as Choice;
    throw new InvalidArgumentError(
      `Choose from: ${choices.join(", ")}.${didYouMean(value, choices)}`,
    );
  };

export const numberThat =
  (isRight: (number: number) => boolean, expectation: string) =>
  (value: string): number => {
    if (/^-?\d*\.?\d+$/.test(value) && isRight(Number(value))) return Number(value);
    throw new InvalidArgumentError(`Give ${expectation}.`);
  };

export const formatOption = (...formats: string[]): Option =>
  new Option("--format <format>", formats.join(", ")).argParser(oneOf(formats)).default("text");

export const eachOption = (): Option =>
  new Option("--each", "take each subfolder and each loose file as an attempt");

export const specOption = (): Option =>
  new Option("--spec <spec>", `what is asked of the scorer: ${SPECS.join(", ")}`).argParser(
    oneOf(SPECS),
  );

export const twistOption = (): Option =>
  new Option("--twist <name>", `a changed rule: ${TWISTS.join(", ")}`).argParser(oneOf(TWISTS));

/** The flags that say which scorer is meant. */
export interface PickFlags {
  entry?: string;
  export?: string;
  roll?: string;
  score?: string;
  shape?: Shape;
  notation?: string;
}

/** The flags that decide a verdict. */
export interface JudgingFlags extends PickFlags {
  spec?: Spec;
  twist?: Twist;
  features?: string[];
  topic?: Topic[];
  constraint?: Constraint;
  seed?: number;
  thorough?: boolean;
  types?: boolean;
  timeout?: number;
  command?: string;
}

/** The flags that decide how much of a verdict is shown. */
export interface ViewFlags {
  all?: boolean;
  hint?: HintLevel;
  asTest?: boolean;
}

export function checkOptionsFrom(
  flags: JudgingFlags & ViewFlags,
  terminal: Terminal,
): CheckOptions {
  const { topic: topics, seed = randomSeed(), thorough, types, timeout, hint, asTest } = flags;
  const features = ownFeatures(flags.features, terminal);
  return { ...choicesIn(flags), features, topics, seed, thorough, types, timeout, hint, asTest };
}

/** The flags again as words, without the seed, for a command that gives the same verdict. */
export function replayFlags(flags: JudgingFlags): string[] {
  const valued = (
    [
      "spec",
      "twist",
      "topic",
      "constraint",
      "timeout",
      "entry",
      "export",
      "roll",
      "score",
      "shape",
      "notation",
      "command",
    ] as const
  ).flatMap((name) => (flags[name] === undefined ? [] : [`--${name}`, String(flags[name])]));
  return [
    ...valued,
    ...(flags.features ?? []).flatMap((path) => ["--features", path]),
    ...(["thorough", "types"] as const).filter((name) => flags[name]).map((name) => `--${name}`),
  ];
}
