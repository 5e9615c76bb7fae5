import type { Unreadable } from "../../bowling/notation/reading";
import { writeGame } from "../../bowling/notation/write-game";
import { joinBlocks, paragraph, type Page } from "../parts/ink";
import { whyUnreadable } from "./reading-words";
import { ballPointer, scorecard } from "../parts/scorecard";

function evidence(problem: Unreadable, page: Page): string[] {
  if (problem.kind === "ambiguous")
    return problem.games.map((rolls) => `  ${page.command("score", writeGame(rolls))}`);
  if (!("before" in problem) || problem.before.length === 0) return [];
  const card = scorecard(problem.before, page);
  if (problem.kind === "pins-in-padding") return card;
  return [...card, ballPointer(problem.before, "here", page)];
}

/** The reason, then the card as far as it could be read, or the games that it might be. */
export const unreadableText = (problem: Unreadable, prefix: string, page: Page): string =>
  joinBlocks([paragraph(prefix + whyUnreadable(problem), page), evidence(problem, page)]);
