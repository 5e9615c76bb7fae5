import { clockAt } from "../../practice/journal/clock";
import type { WatchState } from "../../practice/watch/watch-state";
import { plain } from "../../report/parts/ink";
import { watchScreen } from "../../report/watch/watch-screen";
import { alarmOf, clockText, stripLine, type WatchView } from "../../report/watch/watch-text";
import { pageFor, type Terminal } from "../terminal";
import { Canvas } from "./canvas";
import type { Display, Occasion } from "./display";

const BELL = "\x07";
/** A run that is over sooner is not announced, which would only flicker. */
const QUIET_MS = 400;

/** A watch, as one screen that is kept up to date. */
export class Screen implements Display {
  private readonly canvas: Canvas;
  private top = 0;
  private runStarted = 0;
  private alarm?: string;

  constructor(private readonly terminal: Terminal) {
    this.canvas = new Canvas(terminal.stdout);
  }

  show(occasion: Occasion, state: WatchState, view: WatchView): void {
    const { stdout } = this.terminal;
    if (occasion === "running") return void (this.runStarted = Date.now());
    if (occasion === "verdict" || occasion === "view") this.top = 0;
    const clock = clockAt(Date.now(), state.entries, state.minutes);
    const isWaiting = state.isRunning && Date.now() - this.runStarted > QUIET_MS;
    const window = { rows: this.canvas.rows, scroll: this.top, isWaiting };
    const page = pageFor(this.terminal, stdout);
    const { lines, scroll } = watchScreen(state, view, clock, window, page);
    this.canvas.draw(lines);
    const alarm = alarmOf(state, clock);
    if (alarm && alarm !== this.alarm) stdout.write(BELL);
    [this.top, this.alarm] = [scroll, alarm];
  }

  scroll(lines: number): void {
    this.top += lines;
  }

  close(state: WatchState, view: WatchView): void {
    this.canvas.close();
    const page = pageFor(this.terminal, this.terminal.stdout);
    const clock = clockText(state, clockAt(Date.now(), state.entries, state.minutes));
    const start = `${plain(state.path)}   ${clock}   `;
    const strip = stripLine(state, view, page.width - start.length, page);
    this.terminal.stdout.write(`${start}${strip}\n`);
  }
}
