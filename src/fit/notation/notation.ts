// Writes a game down as some scorer wants it: [10, 0, 7, 3], [[10], [7, 3]] or "X 7/".
import type { Shape } from "../../attempt/kata-json";
import { framesOf } from "../../bowling/frames";
import { marksOf } from "../../bowling/marks";
import { FRAMES, PINS, type Rolls } from "../../bowling/rules";
import type { Address } from "../members";
import { FORMS, type Form, type FormName } from "./forms";
import { isPaddedAsStandard, type Variation } from "./variations";
import { withTuples } from "./tuples";

export interface Notation extends Form {
  readonly name: FormName;
  /** None, for the standard. */
  readonly variations: readonly Variation[];
  /** What an object calls its balls. */
  readonly keys?: readonly string[];
  /** The attempt's own class of frames. */
  readonly frameClass?: Address;
  /** The depths at which there are tuples in place of lists. */
  readonly tuples?: readonly number[];
}

export const standard = (name: FormName, ...variations: Variation[]): Notation => ({
  ...FORMS[name],
  name,
  variations,
});

export const varied = (notation: Notation, variation: Variation): Notation => ({
  ...notation,
  variations: [...notation.variations, variation],
});

/** One ball as it is written, or what stands in the place of a ball. */
type Cell = number | string | null;

/** What a scorecard has for one frame. */
export type Box = readonly Cell[];

export function isPadded(notation: Notation): boolean {
  const { variations } = notation;
  return isPaddedAsStandard(notation)
    ? !variations.includes("lone-strike")
    : variations.includes("zero-after-strike") || variations.includes("blank-after-strike");
}

/** @param mark what a scorecard has for the ball: X, /, - or a digit */
function cellOf(pins: number, mark: string, { cells, frame, variations }: Notation): Cell {
  const has = (variation: Variation): boolean => variations.includes(variation);
  if (cells === "numbers") {
    const isLetter = mark === "X" ? has("x-for-strike") : mark === "/" && has("slash-for-spare");
    return isLetter ? mark : pins;
  }
  const strike = has("small-x") ? "x" : "X";
  if (mark === "X") return has("ten-for-strike") ? "10" : strike;
  if (mark === "-") return has("zero-for-miss") ? "0" : mark;
  if (mark === "/" && !has("pins-for-spare")) return mark;
  // A word has room for one letter a ball, so a spare of 0 and 10 is 0X where there is no slash.
  return pins === PINS && frame === "word" ? strike : String(pins);
}

/** The boxes that one complete frame takes. Only fill balls make it more than one. */
export function boxesOf(balls: Rolls, isTenth: boolean, notation: Notation): Box[] {
  const has = (variation: Variation): boolean => notation.variations.includes(variation);
  const cells = marksOf(balls).map((mark, ball) => cellOf(balls[ball], mark, notation));
  const [first, second, third] = cells;
  const miss = cellOf(0, "-", notation);
  const blank = notation.cells === "marks" ? "" : null;
  const strike = isPadded(notation) ? [first, has("blank-after-strike") ? blank : miss] : [first];

  if (balls.length === 1) return [strike];
  if (balls.length === 2) return [isTenth && has("third-zero") ? [...cells, miss] : cells];
  const fillsGoApart = Boolean(notation.end) || has("fills-argument");
  const loneFill = has("zero-after-fill") ? [third, miss] : [third];
  if (balls[0] < PINS)
    return fillsGoApart || has("spare-fill-apart") ? [[first, second], loneFill] : [cells];

  const isRespelled = third === "/" && has("no-spare-in-fills");
  const fills = [second, isRespelled ? cellOf(balls[2], "", notation) : third];
  if (has("fills-singly")) return [strike, ...fills.map((fill) => [fill])];
  if (has("fills-as-frames") && balls[1] === PINS) return [strike, strike, loneFill];
  const isApart = fillsGoApart || has("fills-as-frames") || has("fills-paired");
  return isApart ? [strike, fills] : [[first, ...fills]];
}

/** One box, as the values that stand for it in a list or a call. */
export function valuesOf(box: Box, { frame, keys = [], frameClass }: Notation): unknown[] {
  switch (frame) {
    case "flat":
      return [...box];
    case "list":
      return [box];
    case "word":
      return [box.join("")];
    case "object":
      return [Object.fromEntries(box.slice(0, keys.length).map((cell, at) => [keys[at], cell]))];
    case "object-of-list":
      return [{ [keys[0]]: box }];
    case "instance":
      return [{ $new: frameClass, args: box }];
    case "instance-of-list":
      return [{ $new: frameClass, args: [box] }];
  }
}

function callsWithLists(boxes: readonly Box[], notation: Notation): unknown[][] {
  const { game, gap, end, variations } = notation;
  if (game === "calls") return boxes.map((box) => valuesOf(box, notation));
  const valuesIn = (some: readonly Box[]): unknown[] =>
    some.flatMap((box) => valuesOf(box, notation));
  if (game === "balls") return valuesIn(boxes).map((value) => [value]);
  if (game === "arguments") return [valuesIn(boxes)];

  const [frames, fills] = [valuesIn(boxes.slice(0, FRAMES)), boxes.slice(FRAMES).flat()];
  if (end) return [[frames.join(gap) + end + fills.join("")]];
  if (variations.includes("fills-argument")) return [[frames, fills]];
  return [[game === "list" ? valuesIn(boxes) : valuesIn(boxes).join(gap)]];
}

/** The arguments of each call that hands over these boxes. */
export function callsWith(boxes: readonly Box[], notation: Notation): unknown[][] {
  const calls = callsWithLists(boxes, notation);
  return notation.tuples?.length ? withTuples(calls, notation.tuples) : calls;
}

const boxesOfGame = (rolls: Rolls, notation: Notation): Box[] =>
  framesOf(rolls).flatMap(({ balls, number }) => boxesOf(balls, number === FRAMES, notation));

/** The arguments of each call that hands over a game, or its first whole frames. */
export const written = (rolls: Rolls, notation: Notation): unknown[][] =>
  callsWith(boxesOfGame(rolls, notation), notation);

/** The interview's list: [10, 0, 3, 4, …]. */
export const PADDED: Notation = standard("list", "zero-after-strike");

export const padded = (rolls: Rolls): number[] => written(rolls, PADDED)[0][0] as number[];

/** Which of the names that `--shape` takes is this notation's. A ball at a time has none. */
export function shapeOf(notation: Notation): Shape | undefined {
  const { cells, frame, game } = notation;
  if (game === "balls") return undefined;
  if (game === "calls") return "per-frame";
  if (cells === "marks") return "marks";
  if (frame !== "flat") return "frames";
  return isPadded(notation) ? "padded" : "balls";
}
