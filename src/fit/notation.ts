// Writes a game down as some scorer wants it: [10, 0, 7, 3], [[10], [7, 3]] or "X 7/".
import { framesOf } from "../bowling/frames";
import { marksOf } from "../bowling/marks";
import { FRAMES, PINS, type Rolls } from "../bowling/rules";
import type { Shape } from "../attempt/kata-json";

/** One ball as it is written, or what stands in the place of a ball. */
export type Cell = number | string | null;

/** What a game of open frames shows of a notation. */
export interface Layout {
  /** Whether three pins are 3 or "3". */
  readonly cells: "numbers" | "marks";
  /** How a frame of 3 and 4 is written. */
  readonly frame:
    | "flat" // 3, 4
    | "list" // [3, 4]
    | "word" // "34"
    | "object" // { first: 3, second: 4 }
    | "object-of-list" // { rolls: [3, 4] }
    | "instance" // new Frame(3, 4)
    | "instance-of-list"; // new Frame([3, 4])
  /** The frames go in one list, in an argument each, in one string, or in a call each. */
  readonly game: "list" | "arguments" | "line" | "calls";
  /** In a line, what comes between frames, and what follows the tenth. */
  readonly gap?: string;
  readonly end?: string;
  /** What an object calls its balls. */
  readonly keys?: readonly string[];
  /** Whether an open tenth frame has a 0 for its third ball. */
  readonly hasThird?: boolean;
}

/** What only strikes, spares and misses show of it. */
export interface Dialect {
  /** What is written for X, / and -, where it is not the number of pins. */
  readonly symbols: Readonly<Record<string, string>>;
  /** What takes the place of the ball that a strike saves. */
  readonly pad?: 0 | null | "";
  /** X X 3 in the tenth is: XX3 | X X3 | X X 3. And X 3 4 is X 34, but "singly" X 3 4. */
  readonly afterStrike: "within" | "paired" | "as-frames" | "singly";
  /** 5 / 3 in the tenth is: 5/3 | 5/ 3. */
  readonly afterSpare: "within" | "apart";
  /** Whether a last fill ball on its own is made up to a frame with a 0. */
  readonly padsFill?: boolean;
  /** Whether a strike's two fill balls are 37 rather than 3/. */
  readonly hasNoFillSpare?: boolean;
}

export type Notation = Layout & Dialect;

/** Stands for `new Frame(...args)` in a game that is written down. */
export interface FrameToMake {
  readonly frameOf: readonly unknown[];
}

export const isFrameToMake = (value: unknown): value is FrameToMake => "frameOf" in Object(value);

/** The boxes of a scorecard that one complete frame takes. Only fill balls make it more than one. */
export function boxesOf(balls: Rolls, isTenth: boolean, notation: Notation): Cell[][] {
  const { symbols, pad, afterStrike, afterSpare, padsFill } = notation;
  // A word has room for one letter a ball, so a spare of 0 and 10 is 0X where there is no slash.
  const digit = (pins: number): string =>
    pins === PINS && notation.frame === "word" ? symbols.X : String(pins);
  const cell = (pins: number, mark: string = "-"): Cell =>
    symbols[mark] ?? (notation.cells === "marks" ? digit(pins) : pins);
  const cells = marksOf(balls).map((mark, ball) => cell(balls[ball], mark));
  const [first, second, third] = cells;
  const strike = pad === undefined ? [first] : [first, pad === 0 ? cell(0) : pad];

  if (balls.length === 1) return [strike];
  if (balls.length === 2) return [isTenth && notation.hasThird ? [...cells, cell(0)] : cells];
  const last = padsFill ? [third, cell(0)] : [third];
  if (balls[0] < PINS) return afterSpare === "within" ? [cells] : [[first, second], last];
  const isSpare = balls[1] < PINS && balls[1] + balls[2] === PINS;
  const fills = [second, isSpare && notation.hasNoFillSpare ? cell(balls[2], "") : third];
  if (afterStrike === "within") return [[first, ...fills]];
  if (afterStrike === "singly") return [strike, ...fills.map((fill) => [fill])];
  return afterStrike === "as-frames" && balls[1] === PINS
    ? [strike, strike, last]
    : [strike, fills];
}

/** One box, as the values that stand for it in a list or a call. */
export function valuesOf(box: Cell[], { frame, keys = [] }: Layout): unknown[] {
  switch (frame) {
    case "flat":
      return box;
    case "list":
      return [box];
    case "word":
      return [box.join("")];
    case "object":
      return [Object.fromEntries(box.slice(0, keys.length).map((cell, at) => [keys[at], cell]))];
    case "object-of-list":
      return [{ [keys[0]]: box }];
    case "instance":
      return [{ frameOf: box }];
    case "instance-of-list":
      return [{ frameOf: [box] }];
  }
}

export const boxesOfGame = (rolls: Rolls, notation: Notation): Cell[][] =>
  framesOf(rolls).flatMap(({ balls, number }) => boxesOf(balls, number === FRAMES, notation));

/** The arguments of the one call that takes a whole game. */
export function argumentsFor(rolls: Rolls, notation: Notation): unknown[] {
  const values = boxesOfGame(rolls, notation).flatMap((box) => valuesOf(box, notation));
  const { game, gap, end } = notation;
  if (game !== "line") return game === "list" ? [values] : values;
  if (!end) return [values.join(gap)];
  return [values.slice(0, FRAMES).join(gap) + end + values.slice(FRAMES).join("")];
}

/** Which of the names that `--shape` takes is this notation's. */
export function shapeOf({ cells, frame, game, pad }: Layout & Partial<Dialect>): Shape {
  if (game === "calls") return "per-frame";
  if (cells === "marks") return "marks";
  if (frame !== "flat") return "frames";
  return pad === undefined ? "balls" : "padded";
}
