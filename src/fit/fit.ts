// Decides what is checked, and how it is called, for every language. The author decides: flags, then
// the attempt's own tests, then what the code offers, then names. See docs/loading.md.
import type { Choices } from "../attempt/kata-json";
import { RULES } from "../twists/twists";
import type { Clues } from "./choose/clues";
import { findScorer, mayBeMeant } from "./find-scorer";
import type { Inventory } from "./members";
import { notationNamed } from "./notation/named";
import { sampleGamesFor } from "./sample-games";
import { settle, type Fit } from "./settle";
import { TestText } from "./test-text";
import { underTwist, type Trial } from "./trial";
import { brokenButMeant, severalWays } from "./why-not/in-doubt";
import type { Syntax } from "./words/code";

export type { Fit };

async function fitBy(clues: Clues): Promise<Fit> {
  const choices = await findScorer(clues);
  const [{ candidate }] = choices;
  const suspect = clues.inventory.broken.find((file) => mayBeMeant(file, candidate, clues));
  if (suspect) throw brokenButMeant(suspect, candidate);
  if (choices.length > 1)
    throw severalWays(
      choices.map(({ way }) => way),
      candidate,
    );
  return (await settle(choices[0], clues)) ?? fitBy({ ...clues, watchesAlways: true });
}

/**
 * The one scorer in an attempt, and the one way to call it.
 * @throws Unloadable with the reason why there is none
 */
export function fit(
  inventory: Inventory,
  asked: Choices,
  trial: Trial,
  syntax: Syntax,
): Promise<Fit> {
  return fitBy({
    asked,
    askedNotation: asked.notation === undefined ? undefined : notationNamed(asked.notation),
    games: sampleGamesFor(asked.twist),
    tests: new TestText(inventory.testText),
    inventory,
    code: inventory.sources.map(({ text }) => text).join("\n"),
    trial: asked.twist ? underTwist(trial, RULES[asked.twist]) : trial,
    syntax,
  });
}
