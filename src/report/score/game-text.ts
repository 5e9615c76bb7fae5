import type { Frame } from "../../bowling/frames";
import { writeList } from "../../bowling/notation/write-game";
import type { Rolls } from "../../bowling/rules";
import type { MarkedFrame } from "../../twists/card";
import type { Twist } from "../../twists/twists";
import { plural } from "../../words";
import { paragraph, type Page } from "../parts/ink";
import { arithmeticOf, scorecard } from "../parts/scorecard";
import { sheetOf, type Sheet } from "../parts/sheet";

function reasonFor({ kind, number, owed, balls }: Frame, { length, ballsToARack }: Sheet): string {
  if (kind === "open") return "open";
  if (kind === "unfinished")
    return ballsToARack - balls.length > 1 ? "up to two balls to come" : "one ball to come";
  if (owed > 0) return `${kind}: ${plural(owed, "bonus ball")} to come`;
  if (number === length)
    return kind === "strike" ? "strike: two fill balls" : "spare: one fill ball";
  return kind === "strike" ? "strike: the next two balls" : "spare: the next ball";
}

function frameLine(frame: MarkedFrame, sheet: Sheet, { ink }: Page): string {
  const sum = frame.kind === "unfinished" ? `${arithmeticOf(frame)} + ?` : arithmeticOf(frame);
  return [
    String(frame.number).padStart(7),
    frame.marks.join(" ").padEnd(5),
    `${sum.padEnd(12)} = ${String(frame.points).padStart(2)}`,
    String(frame.total).padStart(5),
    ink.dim(reasonFor(frame, sheet)),
  ].join("   ");
}

function arithmetic(sheet: Sheet, page: Page): string[] {
  if (sheet.frames.length === 0) return [];
  const heading = page.ink.dim("  frame   balls   points              total");
  return [heading, ...sheet.frames.map((frame) => frameLine(frame, sheet, page))];
}

function conclusion(rolls: Rolls, sheet: Sheet, page: Page): string[] {
  const { frames, length, isOver } = sheet;
  const frame = Math.min(length, 1 + frames.filter(({ kind }) => kind !== "unfinished").length);
  const score = page.ink.bold(`Score: ${sheet.score}`);
  return [
    isOver ? score : `${score} so far. The game is unfinished, in frame ${frame}.`,
    ...paragraph(`rolls: ${writeList(rolls)}`, page).map((line) => page.ink.dim(line)),
  ];
}

/** A legal game explained: its card, each frame's arithmetic, and the score. */
export function gameBlocks(rolls: Rolls, page: Page, twist?: Twist): string[][] {
  const sheet = sheetOf(rolls, twist);
  return [scorecard(rolls, page, twist), arithmetic(sheet, page), conclusion(rolls, sheet, page)];
}
