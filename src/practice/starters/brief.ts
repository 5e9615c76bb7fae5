import type { Spec } from "../../laws/specs";
import { constraintSection } from "./constraint-brief";
import type { Order } from "./order";
import type { Starter } from "./starter";
import { runsTestsIn } from "../../languages/locate";

/** Command lines for one attempt, ready to paste. */
export interface Commands {
  readonly watch: string;
  readonly check: string;
  readonly tests: string;
  readonly lesson: string;
}

const RULES = `- A game has ten frames. In each, you have two balls to fell ten pins. A frame scores its pins.
- A **spare** is all ten with two balls. It also earns the pins of the next ball.
- A **strike** is all ten with the first ball, and ends the frame. It also earns the next two balls.
- A spare or strike in the tenth gets its bonus balls there and then, on fresh pins. They count once.`;

const ASKS: Record<Spec, string> = {
  classic: `- \`score()\` is also right after any whole frame with no bonus owed: 7, 3, 6, 2 scores 24.
- Only legal balls are rolled.`,
  strict: `- \`score()\` is right after every ball, as the pins and bonuses so far: 10, 10, 9, 1 scores 59.
- \`roll()\` throws an Error for a negative, a fraction, NaN, more pins than are standing, or a ball
  after the end. The game then goes on as if nothing had happened.`,
  exercism: `- \`score()\` throws an Error until the game is over.
- \`roll()\` throws an Error for a negative, more pins than are standing, or a ball after the end.`,
};

export const shell = (caption: string, command: string): string =>
  `${caption}\n\n\`\`\`sh\n${command}\n\`\`\``;

const guardsSection = ({ guards }: Starter): string[] =>
  guards
    ? [
        "These may pass at once. Write them all the same, to guard what you have:",
        guards.map((guard) => `- ${guard}`).join("\n"),
      ]
    : [];

function runningSection({ drill, language }: Order, run: Commands): string[] {
  const [watches, checks] = !runsTestsIn(language)
    ? ["The spec, on every save. It does not run your own tests:", "The spec, once:"]
    : drill === undefined
      ? [
          "Your tests and the spec, on every save (add `--tdd` to keep the\nspec out of sight):",
          "The spec, once:",
        ]
      : [
          "Your tests on every save, and the spec's failure once one of\nthem is red:",
          "The spec's failure at once, which counts as a hint:",
        ];
  return [
    "## Running it",
    shell(`From the folder that holds \`katas\`. ${watches}`, run.watch),
    shell(checks, run.check),
    shell("Just your tests:", run.tests),
  ];
}

export function briefFor(starter: Starter, order: Order, run: Commands): string {
  const { style, spec, constraint, drill, minutes } = order;
  const paragraphs = [
    drill === undefined ? `# Bowling, in the ${style} style` : "# Bowling: find the slip",
    starter.task,
    ...(minutes ? [`You have ${minutes} min, by the wall clock.`] : []),
    ...(constraint ? constraintSection(constraint, style) : []),
    "## The rules",
    RULES,
    `## What the ${spec} spec asks of \`${starter.scorer}\``,
    `- Every finished game scores right.
${ASKS[spec]}
- Asking for the score changes nothing, and games don't affect each other.`,
    "## Suggested steps",
    ...(drill === undefined ? ["For each: write a test, see it fail, make it pass, tidy up."] : []),
    starter.steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
    ...guardsSection(starter),
    ...runningSection(order, run),
    "## Scenarios and properties",
    shell(
      "The spec is written in both. A course of short lessons, in TypeScript, teaches you to write them:",
      run.lesson,
    ),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
