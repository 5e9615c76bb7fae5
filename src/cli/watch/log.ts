import { hasFoundLine } from "../../check/verdict";
import { clockAt } from "../../practice/journal/clock";
import type { WatchState } from "../../practice/watch/watch-state";
import { joinBlocks, plain } from "../../report/parts/ink";
import { checkJson } from "../../report/check/verdict-json";
import {
  alarmOf,
  clockText,
  hintLines,
  outcomeBlocks,
  printedLines,
  specBlocks,
  stripLine,
  testsLines,
  typeLines,
  type WatchView,
} from "../../report/watch/watch-text";
import { pageFor, tell, type Terminal } from "../terminal";
import type { Display, Occasion } from "./display";

/** For a pipe or a file: each thing is printed once, as it becomes known. */
export class Log implements Display {
  private readonly told = new Set<string>();
  private hasDebriefed = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly format: "text" | "json",
  ) {}

  show(occasion: Occasion, state: WatchState, view: WatchView): void {
    const { terminal } = this;
    const { verdict, trouble, notes, entries, minutes } = state;
    for (const note of [...notes, alarmOf(state, clockAt(Date.now(), entries, minutes))]) {
      if (note && !this.told.has(note)) tell(terminal, note);
      if (note) this.told.add(note);
    }
    if (occasion === "trouble" && trouble) return tell(terminal, trouble);
    if (this.format === "json") {
      if (occasion === "verdict" && verdict)
        terminal.stdout.write(checkJson([verdict], view.seed, view.hint));
      return;
    }
    const blocks = this.blocksFor(occasion, state, view);
    if (blocks.flat().length > 0) terminal.stdout.write(`${joinBlocks(blocks)}\n`);
  }

  private blocksFor(occasion: Occasion, state: WatchState, view: WatchView): string[][] {
    const page = pageFor(this.terminal, this.terminal.stdout);
    const spec = (): string[][] => [...specBlocks(state, view, page), hintLines(state, view, page)];
    switch (occasion) {
      case "verdict":
        return spec();
      case "tests":
        return [testsLines(state, view, page), printedLines(state, page)];
      case "view":
        return [testsLines(state, view, page), ...spec()];
      case "hint":
        return [hintLines(state, view, page)];
      case "line":
        return state.verdict && hasFoundLine(state.verdict) ? [hintLines(state, view, page)] : [];
      case "types":
        return [typeLines(state, view, page)];
      case "settled": {
        const news = this.hasDebriefed ? { ...state, debrief: undefined } : state;
        this.hasDebriefed ||= state.isGreen;
        const clock = clockText(state, clockAt(Date.now(), state.entries, state.minutes));
        const start = `── ${plain(state.path)}   ${clock}   `;
        const strip = stripLine(state, view, page.width - start.length, page);
        return [...outcomeBlocks(news, view, page), [start + strip]];
      }
      default:
        return [];
    }
  }
}
