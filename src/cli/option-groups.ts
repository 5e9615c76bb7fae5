// The options that several commands share, as --help groups them. A group is listed where it is
// first added, so a command adds its everyday options first.
import { Option, type Command } from "commander";
import { CONSTRAINTS, SHAPES } from "../attempt/kata-json";
import { DEFAULT_SECONDS } from "../languages/open-runner";
import { TOPICS, type Topic } from "../laws/stages";
import { numberThat, oneOf, specOption, twistOption } from "./options";

const LARGEST_SEED = 2 ** 32 - 1;
const LONGEST_SECONDS = 86_400;

const seed = numberThat(
  (number) => Number.isInteger(number) && Math.abs(number) <= LARGEST_SEED,
  "a whole number, such as 1842",
);

const seconds = numberThat(
  (number) => number > 0 && number <= LONGEST_SECONDS,
  `a number of seconds, up to ${LONGEST_SECONDS}`,
);

const moreTopics = (value: string, earlier: Topic[] = []): Topic[] => [
  ...earlier,
  ...value.split(",").map(oneOf(TOPICS)),
];

const onePathMore = (path: string, earlier: string[] = []): string[] => [...earlier, path];

const hintLevel = (value: string): number => Number(oneOf(["1", "2"])(value));

/** How much of a failure is shown. These are the everyday options of `check` and `watch`. */
export function addViewOptions(command: Command): void {
  command
    .option(
      "--hint [level]",
      "a nudge, and the line if it can be found; --hint=2 also shows the edit",
      hintLevel,
    )
    .option("--all", "show every failing stage, not just the earliest")
    .option("--as-test", "give the failing game as a test, ready to paste");
}

export function addSpecOptions(command: Command): Command {
  return command
    .optionsGroup("What is checked:")
    .addOption(specOption())
    .option("--topic <topic>", `ask only about: ${TOPICS.join(", ")}`, moreTopics)
    .option(
      "--constraint <name>",
      `hold the source to: ${CONSTRAINTS.join(", ")}`,
      oneOf(CONSTRAINTS),
    )
    .addOption(twistOption())
    .option("--features <path>", "add a file or folder of scenarios to the spec", onePathMore)
    .option("--seed <number>", "replay the generated games of an earlier run", seed)
    .option(
      "--timeout <seconds>",
      `the limit for one attempt (default: ${DEFAULT_SECONDS})`,
      seconds,
    );
}

/** The spec's options, and the two slow stages that `review` does without. */
export function addStageOptions(command: Command): void {
  addSpecOptions(command)
    .option("--types", "also type-check the attempt")
    .option("--thorough", "also play every run of three frames, in every position");
}

export function addPickOptions(command: Command): Command {
  return command
    .optionsGroup("If the scorer is not found:")
    .option("--entry <file>", "the scorer's file, within the attempt")
    .option("--export <name>", "the scorer's class or factory")
    .option("--roll <name>", "the method that takes a ball")
    .option("--score <name>", "the method, getter or field that gives the score")
    .option("--shape <shape>", `how the scorer takes a game: ${SHAPES.join(", ")}`, oneOf(SHAPES))
    .option("--notation <names>", "how it writes one, such as packed-line,zero-for-miss");
}

/** `grade` has only the pick options, since it can't run the tests of a program. */
export function addScorerOptions(command: Command): void {
  addPickOptions(command).option(
    "--command <program>",
    "the scorer is this program, in any language",
  );
}

export const noJournalOption = (): Option =>
  new Option("--no-journal", "leave the attempt's journal as it is");
