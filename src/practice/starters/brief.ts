import type { Spec } from "../../laws/specs";
import type { Style } from "../../runner/find/kata-json";
import type { Starter } from "./starter";

/** What `new` was asked for. */
export interface Order {
  readonly style: Style;
  readonly spec: Spec;
  readonly minutes?: number;
}

/** Command lines for one attempt, ready to paste. */
export interface Commands {
  readonly watch: string;
  readonly check: string;
  readonly tests: string;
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

export function briefFor(starter: Starter, { style, spec, minutes }: Order, run: Commands): string {
  const limit = minutes ? `\n\nYou have ${minutes} min, by the wall clock.` : "";
  return `# Bowling, in the ${style} style

${starter.task}${limit}

## The rules

${RULES}

## What the ${spec} spec asks of \`${starter.scorer}\`

- Every finished game scores right.
${ASKS[spec]}
- Asking for the score changes nothing, and games don't affect each other.

## Suggested steps

For each: write a test, see it fail, make it pass, tidy up.

${starter.steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}

## Running it

From the folder that holds \`katas\`. Your tests and the spec, on every save (add \`--tdd\` to keep the
spec out of sight):

\`\`\`sh
${run.watch}
\`\`\`

The spec, once:

\`\`\`sh
${run.check}
\`\`\`

Just your tests:

\`\`\`sh
${run.tests}
\`\`\`
`;
}
