// The other way from notation.ts: the balls in what a learner's test hands to their scorer.
import { FRAMES, PINS, START, advance, whyIllegal, type Rolls } from "../bowling/rules";
import type { Notation } from "./notation";

type Box = readonly unknown[];

const isStrike = (cell: unknown): boolean => /^(x|strike|10)$/i.test(String(cell));
const isBlank = (cell: unknown): boolean => cell === undefined || cell === null || cell === "";
const isMiss = (cell: unknown): boolean => /^[0-]$/.test(String(cell));

/** Cells with nothing between their frames. Only a padded game is known to come in twos. */
function boxesOfCells(cells: Box, { pad, afterStrike }: Notation): Box[] {
  if (pad === undefined) return cells.map((cell) => [cell]);
  const count = Math.min(Math.ceil(cells.length / 2), afterStrike === "within" ? FRAMES : Infinity);
  return Array.from({ length: count }, (_, at) =>
    cells.slice(2 * at, at === count - 1 ? undefined : 2 * at + 2),
  );
}

/** Whatever stands for one frame. A word too long for that is a run of them, as in "XXX". */
function boxesOfFrame(value: unknown, { keys }: Notation): Box[] {
  if (Array.isArray(value)) return [value];
  if (typeof value === "object") return [(keys ?? []).flatMap((key) => Object(value)[key] ?? [])];
  const marks = [...String(value)];
  return marks.length > 2 ? marks.map((mark) => [mark]) : [marks];
}

function boxesIn(calls: readonly Box[], notation: Notation): Box[] {
  const { game, frame, gap } = notation;
  if (game === "calls")
    return calls.flatMap((args) => (frame === "flat" ? [args] : boxesOfFrame(args[0], notation)));
  const [args] = calls;
  const [given] = args;
  const words = (): string[] => String(given).match(gap === "" ? /[^\s,|]/g : /[^\s,|]+/g) ?? [];
  const values = game === "line" ? words() : game === "list" ? (given as Box) : args;
  return frame === "flat" || gap === ""
    ? boxesOfCells(values, notation)
    : values.flatMap((value) => boxesOfFrame(value, notation));
}

/** Without what only fills a box up: the 0 after a strike, or a third ball before the tenth frame. */
function ballsOfBox(box: Box, at: number, all: readonly Box[]): Box {
  const isEarly = at < FRAMES - 1;
  const mayBePadded = isEarly || (box.length === 2 && at < all.length - 1);
  const balls = mayBePadded && isStrike(box[0]) ? 1 : isEarly ? 2 : box.length;
  return box.filter((cell, place) => !isBlank(cell) && (place < balls || !isMiss(cell)));
}

/**
 * The legal game, or start of one, that these calls hand over.
 * @param calls the arguments of each call that took balls
 */
export function ballsIn(calls: readonly Box[], notation: Notation): Rolls | undefined {
  if (notation.game === "list" && !Array.isArray(calls[0][0])) return undefined;
  const rolls: number[] = [];
  let state = START;
  for (const cell of boxesIn(calls, notation).flatMap(ballsOfBox)) {
    // People often end a game with a 0 too many.
    if (state.over && isMiss(cell)) continue;
    const isSpare = /^(\/|spare)$/i.test(String(cell));
    const pins = isStrike(cell) ? PINS : isSpare ? state.standing : isMiss(cell) ? 0 : Number(cell);
    if (typeof cell === "object" || whyIllegal(state, pins)) return undefined;
    rolls.push(pins);
    state = advance(state, pins);
  }
  return rolls;
}
