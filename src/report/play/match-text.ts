import type { Rolls } from "../../bowling/rules";
import { listed } from "../../words";
import { joinBlocks, paragraph, type Page } from "../parts/ink";
import { scorecard } from "../parts/scorecard";

interface Bowler {
  readonly name: string;
  readonly rolls: Rolls;
  readonly total: number;
}

function outcome(winners: readonly Bowler[]): string {
  const [{ name, total }] = winners;
  if (winners.length === 1) return `${name} wins with ${total}.`;
  return `It's a tie: ${listed(winners.map((winner) => winner.name))} have ${total} each.`;
}

/** Each bowler's card, then the winner or the tie. */
export function matchText(
  bowlers: readonly Bowler[],
  winners: readonly Bowler[],
  page: Page,
): string {
  const bold = (text: string): string[] => paragraph(text, page).map((line) => page.ink.bold(line));
  return joinBlocks([
    ...bowlers.map(({ name, rolls, total }) => [
      ...bold(`${name}: ${total}`),
      ...scorecard(rolls, page),
    ]),
    bold(outcome(winners)),
  ]);
}
