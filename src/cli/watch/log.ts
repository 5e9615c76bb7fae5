import { clockAt } from "../../practice/journal/clock";
import type { Standing } from "../../practice/watch/standing";
import { joinBlocks, plain } from "../../report/ink";
import { checkJson } from "../../report/verdict-json";
import {
  alarmOf,
  clockText,
  hintLines,
  outcomeBlocks,
  specBlocks,
  stripLine,
  testsLines,
  typeLines,
  type WatchView,
} from "../../report/watch-text";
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

  show(occasion: Occasion, standing: Standing, view: WatchView): void {
    const { terminal } = this;
    const { verdict, trouble, notes, entries, minutes } = standing;
    for (const note of [...notes, alarmOf(standing, clockAt(Date.now(), entries, minutes))]) {
      if (note && !this.told.has(note)) tell(terminal, note);
      if (note) this.told.add(note);
    }
    if (occasion === "trouble" && trouble) return tell(terminal, trouble);
    if (this.format === "json") {
      if (occasion === "verdict" && verdict)
        terminal.stdout.write(checkJson([verdict], view.seed, view.hint));
      return;
    }
    const blocks = this.blocksFor(occasion, standing, view);
    if (blocks.flat().length > 0) terminal.stdout.write(`${joinBlocks(blocks)}\n`);
  }

  private blocksFor(occasion: Occasion, standing: Standing, view: WatchView): string[][] {
    const page = pageFor(this.terminal, this.terminal.stdout);
    const spec = (): string[][] => [
      ...specBlocks(standing, view, page),
      hintLines(standing, view, page),
    ];
    switch (occasion) {
      case "verdict":
        return spec();
      case "tests":
        return [testsLines(standing, view, page)];
      case "view":
        return [testsLines(standing, view, page), ...spec()];
      case "hint":
        return [hintLines(standing, view, page)];
      case "types":
        return [typeLines(standing, view, page)];
      case "settled": {
        const news = this.hasDebriefed ? { ...standing, debrief: undefined } : standing;
        this.hasDebriefed ||= standing.isGreen;
        const clock = clockText(standing, clockAt(Date.now(), standing.entries, standing.minutes));
        const start = `── ${plain(standing.path)}   ${clock}   `;
        const strip = stripLine(standing, view, page.width - start.length, page);
        return [...outcomeBlocks(news, view, page), [start + strip]];
      }
      default:
        return [];
    }
  }
}
