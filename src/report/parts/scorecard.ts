import { termsOf, type Frame } from "../../bowling/frames";
import { FRAMES, PINS, stateAfter, type Rolls } from "../../bowling/rules";
import type { MarkedFrame } from "../../twists/card";
import type { Twist } from "../../twists/twists";
import { paragraph, type Page } from "./ink";
import { keysTo, sheetOf, type Sheet } from "./sheet";

const BOX = 6;
const MARGIN = "  ";

function row(cells: readonly string[], { length }: Sheet, { ink }: Page): string {
  const bar = ink.dim("│");
  const boxes = Array.from(
    { length },
    (_, index) => ` ${(cells[index] ?? "").padEnd(index === length - 1 ? 5 : 3)} `,
  );
  return MARGIN + bar + boxes.join(bar) + bar;
}

function written({ marks, kind, number }: MarkedFrame, { length, ballsToARack }: Sheet): string {
  if (number === length) return marks.join(" ");
  if (kind === "strike") return `  ${marks[0]}`;
  return marks.join(ballsToARack === 3 ? "" : " ");
}

/** A legal game, finished or not, as three rows: frames, marks and running totals. */
export function scorecard(rolls: Rolls, page: Page, twist?: Twist): string[] {
  const sheet = sheetOf(rolls, twist);
  const rows = [
    Array.from({ length: sheet.length }, (_, index) => ` ${index + 1}`),
    sheet.frames.map((frame) => written(frame, sheet)),
    sheet.frames.map(({ total }) => String(total).padStart(3)),
  ];
  return [
    ...rows.map((cells) => row(cells, sheet, page)),
    ...keysTo(sheet).map((key) => MARGIN + page.ink.dim(key)),
  ];
}

/** How a frame's points come about: "10 + 3 + 4", with a ? for each bonus ball still owed. */
export const arithmeticOf = (frame: Frame): string =>
  [...termsOf(frame), ...Array(frame.owed).fill("?")].join(" + ");

/** A remark under the scorecard, pointing at this column. It goes to the left if the right has no room. */
function pointer(column: number, text: string, { ink, width }: Page): string {
  const fitsRight = column + 2 + text.length <= width || column <= text.length;
  return ink.yellow(
    fitsRight ? `${" ".repeat(column)}^ ${text}` : `${text} ^`.padStart(column + 1),
  );
}

/** Where the ball that follows these is drawn. A strike is written in the corner. */
function columnAfter(before: Rolls, pins?: number): number {
  const { frame, ball } = stateAfter(before);
  const isCorner = pins === PINS && ball === 0 && frame < FRAMES;
  return MARGIN.length + (frame - 1) * BOX + 2 + 2 * (isCorner ? 1 : ball);
}

/** A remark pointing at the ball that follows these. */
export const ballPointer = (before: Rolls, text: string, page: Page): string =>
  pointer(columnAfter(before), text, page);

/** Something said of the balls at these indexes. */
export interface Remark {
  readonly balls: readonly number[];
  readonly text: string;
}

/** A line with each sign in its column. */
const signsAt = (signs: readonly (readonly [column: number, sign: string])[]): string =>
  signs.toSorted(([a], [b]) => a - b).reduce((line, [at, sign]) => line.padEnd(at) + sign, "");

/** Each remark to the right of its carets. If one has no room there, all go below, tied by letters. */
export function ballsPointers(rolls: Rolls, remarks: readonly Remark[], page: Page): string[] {
  const columnsOf = ({ balls }: Remark): number[] =>
    balls.map((ball) => columnAfter(rolls.slice(0, ball), rolls[ball]));
  const caretsFor = (...some: Remark[]): string =>
    signsAt(some.flatMap(columnsOf).map((column) => [column, "^"]));
  const letterOf = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

  const beside = remarks.map((remark) => `${caretsFor(remark)} ${remark.text}`);
  const letters = remarks.flatMap((remark, index) =>
    columnsOf(remark).map((column) => [column, letterOf(index)] as const),
  );
  const captions = remarks.flatMap(({ text }, index) =>
    paragraph(`${letterOf(index)}: ${text}`, page, MARGIN.length),
  );
  const below =
    remarks.length === 1
      ? paragraph(remarks[0].text, page, MARGIN.length)
      : [signsAt(letters), ...captions];
  const fit = beside.every((line) => line.length <= page.width);
  const lines = fit ? beside : [caretsFor(...remarks), ...below];
  return lines.map((line) => page.ink.yellow(line));
}
