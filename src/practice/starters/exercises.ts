import type { Starter } from "./starter";

const SCENARIO = `Feature: My bowling

  Scenario: A spare after a strike
    When the bowler rolls "X 7/ 42"
    And every other ball misses
    Then the score is 40`;

const property = (scoreOf: string): string => `import { expect } from "chai";
import * as fc from "fast-check";
${scoreOf}

// The second ball is drawn from what the first left, so each frame is legal and leaves a pin.
const openFrame = fc.nat(9).chain((first) => fc.tuple(fc.constant(first), fc.nat(9 - first)));

it("scores any ten open frames as their pins", async () => {
  await fc.assert(
    fc.property(fc.array(openFrame, { minLength: 10, maxLength: 10 }), (frames) => {
      const rolls = frames.flat();
      expect(scoreOf(rolls)).to.equal(rolls.reduce((total, pins) => total + pins));
    }),
  );
});`;

const IN_WORDS = [
  "Write each as a test of your own. A scenario gives one example: X 7/ 42 and then misses score 40.",
  `A property says what holds for every game of a kind, with no second scorer to compare with: any ten
open frames score the sum of their pins. Try it on a few hundred random games.`,
];

/** The two techniques that the spec itself is written in. */
export const exercisesSection = ({ scoreOf }: Starter): string[] => [
  "## One scenario and one property to write",
  ...(scoreOf === undefined
    ? IN_WORDS
    : [
        `A scenario gives one example, in a bowler's words. Write this in bowling.feature, where \`watch\`
and \`grade\` take it as one of your tests. Then change it to a game that you are unsure of.`,
        `\`\`\`gherkin\n${SCENARIO}\n\`\`\``,
        `A property says what holds for every game of a kind, and fast-check tries it on a hundred. This one
needs no second scorer to compare with. Write it in properties.test.ts. Then make the first frame
a spare, and say what that adds.`,
        `\`\`\`ts\n${property(scoreOf)}\n\`\`\``,
      ]),
];
