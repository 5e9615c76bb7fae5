// Why tests are weak: what their games lack, what their assertions let through, and which can't fail.
import { describePlace } from "../../attempt/errors";
import type { Generated, Grade, Remark } from "../../grade/results";
import { count, listed, plural } from "../../words";
import { clipped, paragraph, type Page } from "../parts/ink";

const BARS = "▁▂▃▄▅▆▇█";
const MOST_LACKS = 4;
/** A property ends at its first failure, and shares of a handful of games say nothing. */
const FEWEST_GAMES = 10;

/** The greater cause of the misses comes first. */
export function whyMissedLines({ missed, lacking, problem }: Grade, page: Page): string[] {
  if (problem) return [];
  const unnoticed = missed.filter(({ wasPlayed }) => wasPlayed).length;
  const unreached = missed.length - unnoticed;
  const never = listed(lacking.slice(0, MOST_LACKS), "or");
  const causes: [number, string][] = [
    [
      unnoticed,
      `Your games show ${plural(unnoticed, "more mistake")}, but the assertions let ${unnoticed === 1 ? "it" : "them"} through.`,
    ],
    [
      unreached,
      `${plural(unreached, "mistake")} never ${unreached === 1 ? "shows" : "show"} in your games.${never && ` Your games never have ${never}.`}`,
    ],
  ];
  return causes
    .filter(([faults]) => faults > 0)
    .toSorted(([a], [b]) => b - a)
    .flatMap(([, sentence]) => paragraph(sentence, page));
}

function shareText(name: string, share: number): string {
  const bar = share === 0 ? "·" : BARS[Math.ceil(share * BARS.length) - 1];
  // Rounding must not turn "seldom" into "never".
  return `${name} ${bar} ${share === 0 ? 0 : Math.max(1, Math.floor(100 * share))}%`;
}

export function generatedLines({ title, games, shares }: Generated, page: Page): string[] {
  const tally = ` (${plural(games, "game")})`;
  const drawn = Object.entries(shares).map(([name, share]) => shareText(name, share));
  return [
    `  ${clipped(title, page.width - tally.length - 2)}${page.ink.dim(tally)}`,
    ...paragraph(games < FEWEST_GAMES ? "Too few to tell." : drawn.join("  "), page, 4),
  ];
}

export function weakTestsLines(tests: readonly Remark[], page: Page): string[] {
  if (tests.length === 0) return [];
  const claim =
    tests.length === 1 ? "test proves less than it seems" : "tests prove less than they seem";
  return [
    page.ink.bold(page.ink.yellow(`! ${count(tests.length)} ${claim} to`)),
    ...tests.flatMap(({ title, reason, place }) => [
      `  ${clipped(title + (place ? ` (${describePlace(place)})` : ""), page.width - 2)}`,
      ...paragraph(`It ${reason}.`, page, 4),
    ]),
  ];
}
