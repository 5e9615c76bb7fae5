import { framesOf, termsOf, type Frame } from "../bowling/frames";
import { marksOf } from "../bowling/marks";
import { writeList } from "../bowling/notation/write-game";
import { scoreOf } from "../bowling/reference";
import { FRAMES, stateAfter, type Rolls } from "../bowling/rules";
import { plural } from "../words";
import { paragraph, type Page } from "./ink";
import { arithmeticOf, scorecard } from "./scorecard";

function reasonFor({ kind, number, owed }: Frame): string {
  if (kind === "open") return "open";
  if (kind === "unfinished") return "one ball to come";
  if (owed > 0) return `${kind}: ${plural(owed, "bonus ball")} to come`;
  if (number === FRAMES)
    return kind === "strike" ? "strike: two fill balls" : "spare: one fill ball";
  return kind === "strike" ? "strike: the next two balls" : "spare: the next ball";
}

function frameLine(frame: Frame, { ink }: Page): string {
  const sum = frame.kind === "unfinished" ? `${termsOf(frame)[0]} + ?` : arithmeticOf(frame);
  return [
    String(frame.number).padStart(7),
    marksOf(frame.balls).join(" ").padEnd(5),
    `${sum.padEnd(12)} = ${String(frame.points).padStart(2)}`,
    String(frame.total).padStart(5),
    ink.dim(reasonFor(frame)),
  ].join("   ");
}

function arithmetic(rolls: Rolls, page: Page): string[] {
  if (rolls.length === 0) return [];
  const heading = page.ink.dim("  frame   balls   points              total");
  return [heading, ...framesOf(rolls).map((frame) => frameLine(frame, page))];
}

function conclusion(rolls: Rolls, page: Page): string[] {
  const { over, frame } = stateAfter(rolls);
  const score = page.ink.bold(`Score: ${scoreOf(rolls)}`);
  return [
    over ? score : `${score} so far. The game is unfinished, in frame ${frame}.`,
    ...paragraph(`rolls: ${writeList(rolls)}`, page).map((line) => page.ink.dim(line)),
  ];
}

/** A legal game explained: its card, each frame's arithmetic, and the score. */
export const gameBlocks = (rolls: Rolls, page: Page): string[][] => [
  scorecard(rolls, page),
  arithmetic(rolls, page),
  conclusion(rolls, page),
];
