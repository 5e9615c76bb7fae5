import { plural } from "../../words";
import { clipped, type Page } from "./ink";

interface Excerpt {
  readonly lines: readonly string[];
  /** How many lines are left out. */
  readonly more: number;
}

export const withCountOfRest = ({ lines, more }: Excerpt): string[] => [
  ...lines,
  ...(more > 0 ? [`… and ${plural(more, "more line")}`] : []),
];

/** What a learner's code printed, behind a bar. */
export const quotedLines = (printed: Excerpt, { ink, width }: Page): string[] =>
  withCountOfRest(printed).map((line) => `  ${ink.dim("│")} ${clipped(line, width - 4)}`);
