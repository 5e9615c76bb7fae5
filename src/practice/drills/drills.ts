import { join } from "node:path";
import { readText } from "../../attempt/read-text";
import { PACKAGE_ROOT } from "../../languages/package-root";

export const DESIGNS: string = join(PACKAGE_ROOT, "examples", "designs");
/** Written by scripts/list-slips.ts, which proves each. */
export const SLIPS_FILE: string = join(DESIGNS, "slips.jsonl");

/** How often a drill with no seed is about a stage that has been trouble. Not always, or that would tell. */
const ON_TROUBLE = 0.8;

/** One small edit that makes a right design wrong. */
export interface Slip {
  /** A file in DESIGNS. */
  readonly design: string;
  /** The first stage whose sweep it fails. */
  readonly stage: string;
  /** From this line on, the text `right` gives way to `wrong`. */
  readonly line: number;
  readonly right: string;
  readonly wrong: string;
}

const linesOf = (file: string): string[] => readText(file).split(/\r?\n/);

export const allSlips = (): Slip[] =>
  linesOf(SLIPS_FILE).flatMap((line) => (line ? JSON.parse(line) : []));

/** Seeds count through the list, and then start over. */
export const slipOf = (seed: number, slips: readonly Slip[] = allSlips()): Slip =>
  slips.at((seed % slips.length) - 1)!;

export function sourceWith({ design, line, right, wrong }: Omit<Slip, "stage">): string {
  const lines = linesOf(join(DESIGNS, design));
  const rest = lines.slice(line - 1).join("\n");
  return [...lines.slice(0, line - 1), wrong + rest.slice(right.length)].join("\n");
}

/**
 * A drill that is new to this learner, in another design than their last, and most likely at a
 * stage that has been trouble. A wish that no drill can meet is dropped.
 * @param done the seeds of their drills so far, oldest first
 */
export function chooseSeed(
  done: readonly number[],
  trouble: readonly string[],
  random: () => number = Math.random,
): number {
  const slips = allSlips();
  const seen = done.slice(1 - slips.length).map((seed) => slipOf(seed, slips));
  const wishes: ((slip: Slip) => boolean)[] = [
    (slip) => !seen.includes(slip),
    random() < ON_TROUBLE ? ({ stage }) => trouble.includes(stage) : () => true,
    ({ design }) => design !== seen.at(-1)?.design,
  ];
  const fitting = wishes.reduce(
    (left, wish) => (left.some(wish) ? left.filter(wish) : left),
    slips,
  );
  return 1 + slips.indexOf(fitting[Math.floor(random() * fitting.length)]);
}
