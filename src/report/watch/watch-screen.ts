import type { Clock } from "../../practice/journal/clock";
import type { WatchState } from "../../practice/watch/watch-state";
import { plural } from "../../words";
import { clipped, type Page } from "../parts/ink";
import {
  alarmOf,
  clockText,
  hintLines,
  keysLine,
  noticeLines,
  outcomeBlocks,
  printedLines,
  specBlocks,
  stripLine,
  testsLines,
  typeLines,
  type WatchView,
} from "./watch-text";

const LEAST_BODY_ROWS = 4;

interface Window {
  readonly rows: number;
  /** How many lines of the body are above the top. */
  readonly scroll: number;
  /** Whether a run has gone on long enough to be worth a mention. */
  readonly isWaiting: boolean;
}

function titleLine(state: WatchState, clock: Clock, isWaiting: boolean, page: Page): string {
  const { ink, width } = page;
  const alarm = alarmOf(state, clock);
  const time = clockText(state, clock);
  const status = isWaiting ? "running…   " : "";
  const path = clipped(state.path, width - status.length - time.length - 2);
  const gap = " ".repeat(Math.max(1, width - path.length - status.length - time.length));
  return ink.bold(path) + gap + ink.dim(status) + (alarm ? ink.bold(ink.red(time)) : time);
}

/** Blocks with empty lines between them, given up from the last backwards while room is short. */
function spaced(blocks: readonly string[][], room: number): string[] {
  const filled = blocks.filter((block) => block.length > 0);
  const spare = room - filled.flat().length;
  return filled.flatMap((block, index) => (index < spare ? ["", ...block] : block));
}

interface Parts {
  readonly title: string;
  readonly blocks: readonly string[][];
  readonly foot: readonly string[];
  /** Whether a body that has to scroll keeps the empty lines between its blocks. */
  readonly isRoomy?: boolean;
}

/** A whole screen: a title, a body that scrolls if it must, and a foot that is always in view. */
export function framed(
  parts: Parts,
  { rows, scroll }: Omit<Window, "isWaiting">,
  { ink }: Page,
): { lines: string[]; scroll: number } {
  const { title, blocks, isRoomy } = parts;
  const foot = parts.foot.slice(-Math.max(1, rows - 1 - LEAST_BODY_ROWS));
  const room = Math.max(1, rows - 1 - foot.length);
  const body = spaced(blocks, isRoomy && blocks.flat().length > room ? Infinity : room);
  const shown = body.length > room ? room - 1 : room;
  const top = Math.max(0, Math.min(scroll, body.length - shown));
  const below = body.length - top - shown;
  const more = below > 0 ? `↓ ${plural(below, "more line")}` : "↑ more above";
  return {
    scroll: top,
    lines: [
      title,
      ...Array.from({ length: shown }, (_, row) => body[top + row] ?? ""),
      ...(shown < room ? [ink.inverse(` ${more}: arrows or space `)] : []),
      ...foot,
    ].slice(0, rows),
  };
}

export function watchScreen(
  state: WatchState,
  view: WatchView,
  clock: Clock,
  window: Window,
  page: Page,
): ReturnType<typeof framed> {
  const { ink, width } = page;
  const alarm = alarmOf(state, clock);
  const blocks = [
    testsLines(state, view, page),
    ...specBlocks(state, view, page),
    ...outcomeBlocks(state, view, page),
    typeLines(state, view, page),
    noticeLines(state, page),
    printedLines(state, page),
  ];
  const foot = [
    ...hintLines(state, view, page),
    ...(alarm ? [ink.bold(ink.red(alarm))] : []),
    stripLine(state, view, width, page),
    keysLine(state, view, page),
  ];
  const title = titleLine(state, clock, window.isWaiting, page);
  return framed({ title, blocks, foot, isRoomy: view.all }, window, page);
}
