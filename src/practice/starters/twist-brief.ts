import { cardOf, withMisses } from "../../twists/card";
import { CHANGED_RULE, RULES, type Twist } from "../../twists/twists";
import { shell, type Commands } from "./brief";

/** What to test first, and the first balls of a game that shows it. */
const STEPS: Record<Twist, readonly (readonly [string, readonly number[]])[]> = {
  "five-frames": [
    ["Five open frames", Array(10).fill(1)],
    ["A spare in the fifth, with its fill ball", [0, 0, 0, 0, 0, 0, 0, 0, 6, 4, 3]],
    ["The perfect game", Array(7).fill(10)],
  ],
  "no-tap": [
    ["A no-tap strike", [9, 3, 4]],
    ["A 9 that is no strike", [0, 9, 3, 4]],
    ["A no-tap strike as a bonus", [8, 2, 9, 3, 4]],
    ["The perfect game", Array(12).fill(9)],
  ],
  candlepin: [
    ["An open frame of three balls", [1, 2, 4]],
    ["Ten with the third ball", [3, 3, 4, 5, 1, 1]],
    ["A strike still earns two balls", [10, 3, 4, 2]],
  ],
};

function stepsIn(twist: Twist): string[] {
  return STEPS[twist].map(([title, balls], index) => {
    const game = withMisses(balls, RULES[twist]);
    const misses = game.length - balls.length;
    const rest = misses > 0 ? ` and then ${misses} misses` : "";
    return `${index + 1}. ${title}: ${balls.join(", ")}${rest} score ${cardOf(game, RULES[twist]).score}.`;
  });
}

export function twistBrief(twist: Twist, minutes: number | undefined, run: Commands): string {
  const paragraphs = [
    `# Bowling, with a twist: ${twist}`,
    "The rules have changed. This is a copy of your scorer and its tests: change them as little as you can.",
    ...(minutes ? [`You have ${minutes} min, by the wall clock.`] : []),
    "## The changed rule",
    `**${CHANGED_RULE[twist]}**`,
    "Every other rule stands. `roll` is given the pins that really fell.",
    "## What is asked",
    `- Every finished game scores right. Only legal balls are rolled.
- Asking for the score changes nothing, and games don't affect each other.`,
    "## Suggested steps",
    "First guess which lines will have to change. Then, for each: write a test, see it fail, make it pass.",
    stepsIn(twist).join("\n"),
    "`watch` names your tests of the old rules that the twist contradicts. Change them, or delete them.",
    "## Running it",
    shell(
      "From the folder that holds `katas`. Your tests and the twist, on every save:",
      run.watch,
    ),
    shell("The twist, once:", run.check),
    "Once it is green, the debrief shows what the change cost.",
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
