// The other way from notation.ts: the balls in what a learner's test hands to their scorer.
import { FRAMES, PINS, START, advance, whyIllegal, type Rolls } from "../../bowling/rules";
import { isPadded, type Notation } from "./notation";
import { withTuples } from "./tuples";

/** The arguments of each call that took balls. */
export type WrittenGame = readonly (readonly unknown[])[];

type Cells = readonly unknown[];

const isStrike = (cell: unknown): boolean => /^(x|strike|10)$/i.test(String(cell));
const isBlank = (cell: unknown): boolean => cell === undefined || cell === null || cell === "";
const isMiss = (cell: unknown): boolean => /^[0-]$/.test(String(cell));

/** Cells with nothing between their frames. Only a padded game is known to come in twos. */
function boxesOfCells(cells: Cells, notation: Notation): Cells[] {
  if (!isPadded(notation)) return cells.map((cell) => [cell]);
  const fillsGoApart = notation.variations.some((it) => /^fills-(?!argument)/.test(it));
  const count = Math.min(Math.ceil(cells.length / 2), fillsGoApart ? Infinity : FRAMES);
  return Array.from({ length: count }, (_, at) =>
    cells.slice(2 * at, at === count - 1 ? undefined : 2 * at + 2),
  );
}

/** Whatever stands for one frame. A word too long for that is a run of them, as in "XXX". */
function boxesOfFrame(value: unknown, { keys = [] }: Notation): Cells[] {
  if (Array.isArray(value)) return [value];
  const object = Object(value);
  if (Array.isArray(object.args)) return [object.args.flat()];
  if (typeof value === "object") return [keys.flatMap((key) => object[key] ?? [])];
  const marks = [...String(value)];
  return marks.length > 2 ? marks.map((mark) => [mark]) : [marks];
}

function wordsIn(line: unknown, { gap }: Notation): string[] {
  if (gap === "-") return String(line).split(gap);
  return String(line).match(gap === "" ? /[^\s,|]/g : /[^\s,|]+/g) ?? [];
}

function boxesIn(example: WrittenGame, notation: Notation): Cells[] {
  const { game, frame, gap, variations } = notation;
  if (game === "balls")
    return boxesOfCells(
      example.map(([ball]) => ball),
      notation,
    );
  if (game === "calls")
    return example.flatMap((args) => (frame === "flat" ? [args] : boxesOfFrame(args[0], notation)));
  const [args] = example;
  const [given, fills] = args;
  const values = game === "line" ? wordsIn(given, notation) : game === "list" ? given : args;
  const boxes =
    frame === "flat" || gap === ""
      ? boxesOfCells(values as Cells, notation)
      : (values as Cells).flatMap((value) => boxesOfFrame(value, notation));
  return variations.includes("fills-argument") && Array.isArray(fills) ? [...boxes, fills] : boxes;
}

/** Without what only fills a box up: the 0 after a strike, or a third ball before the tenth frame. */
function ballsOfBox(box: Cells, at: number, all: readonly Cells[]): Cells {
  const isEarly = at < FRAMES - 1;
  const mayBePadded = isEarly || (box.length === 2 && at < all.length - 1);
  const balls = mayBePadded && isStrike(box[0]) ? 1 : isEarly ? 2 : box.length;
  return box.filter((cell, place) => !isBlank(cell) && (place < balls || !isMiss(cell)));
}

/** The legal game, or start of one, that these calls hand over. */
export function ballsIn(given: WrittenGame, notation: Notation): Rolls | undefined {
  const example = withTuples(given, []);
  if (notation.game === "list" && !Array.isArray(example[0][0])) return undefined;
  const rolls: number[] = [];
  let state = START;
  for (const cell of boxesIn(example, notation).flatMap(ballsOfBox)) {
    // People often end a game with a 0 too many.
    if (state.over && isMiss(cell)) continue;
    const isSpare = /^(\/|spare)$/i.test(String(cell));
    // "X/" is no game: a spare takes the second ball at a rack.
    if (isSpare && (state.ball === 0 || (state.standing === PINS && rolls.at(-1) !== 0)))
      return undefined;
    const pins = isStrike(cell) ? PINS : isSpare ? state.standing : isMiss(cell) ? 0 : Number(cell);
    if (typeof cell === "object" || whyIllegal(state, pins)) return undefined;
    rolls.push(pins);
    state = advance(state, pins);
  }
  return rolls;
}
