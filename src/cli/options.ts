import { InvalidArgumentError, Option, type Command } from "commander";
import { randomSeed } from "../check/check";
import type { CheckOptions } from "../check/verdict";
import { SPECS, type Spec } from "../laws/specs";
import { TOPICS, type Topic } from "../laws/stages";
import type { HintLevel } from "../report/check/failure-text";
import { didYouMean } from "../attempt/errors";
import { CONSTRAINTS, SHAPES, type Constraint, type Shape } from "../attempt/kata-json";
import { choicesIn } from "../attempt/choices";
import { DEFAULT_SECONDS } from "../languages/open-runner";
import { TWISTS, type Twist } from "../twists/twists";
import { ownFeatures } from "./own-features";
import type { Terminal } from "./terminal";

const LARGEST_SEED = 2 ** 32 - 1;
const LONGEST_SECONDS = 86_400;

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

export const hintOption = (description: string): Option =>
  new Option("--hint [level]", description).argParser((value) => Number(oneOf(["1", "2"])(value)));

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

export function addPickOptions(command: Command): Command {
  return command
    .option("--entry <file>", "the scorer's file, within the attempt")
    .option("--export <name>", "the scorer's class or factory")
    .option("--roll <name>", "the method that takes a ball")
    .option("--score <name>", "the method, getter or field that gives the score")
    .option("--shape <shape>", `how the scorer takes a game: ${SHAPES.join(", ")}`, oneOf(SHAPES))
    .option("--notation <names>", "how it writes one, such as packed-line,zero-for-miss");
}

export function addJudgingOptions(command: Command): Command {
  const topics = (value: string, earlier: Topic[] = []): Topic[] => [
    ...earlier,
    ...value.split(",").map(oneOf(TOPICS)),
  ];
  const onePathMore = (path: string, earlier: string[] = []): string[] => [...earlier, path];
  const seed = numberThat(
    (number) => Number.isInteger(number) && Math.abs(number) <= LARGEST_SEED,
    "a whole number, such as 1842",
  );
  const seconds = numberThat(
    (number) => number > 0 && number <= LONGEST_SECONDS,
    `a number of seconds, up to ${LONGEST_SECONDS}`,
  );
  return addPickOptions(
    command
      .addOption(specOption())
      .addOption(twistOption())
      .option("--features <path>", "add a file or folder of scenarios to the spec", onePathMore)
      .option("--topic <topic>", `ask only about: ${TOPICS.join(", ")}`, topics)
      .option(
        "--constraint <name>",
        `hold the source to: ${CONSTRAINTS.join(", ")}`,
        oneOf(CONSTRAINTS),
      )
      .option("--seed <number>", "replay the generated games of an earlier run", seed)
      .option(
        "--timeout <seconds>",
        `the limit for one attempt (default: ${DEFAULT_SECONDS})`,
        seconds,
      )
      .option("--command <program>", "the scorer is this program, in any language"),
  );
}

/** What `check` and `watch` both take. */
export function addCheckOptions(command: Command): Command {
  return addJudgingOptions(command)
    .option("--thorough", "also play every run of three frames, in every position")
    .option("--types", "also type-check the attempt")
    .option("--all", "show every failing stage, not just the earliest")
    .addOption(hintOption("a nudge, and the line where one can be found; --hint=2 shows the edit"))
    .option("--as-test", "give the failing game as a test, ready to paste")
    .option("--no-journal", "leave the attempt's journal as it is");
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
