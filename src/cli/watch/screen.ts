import { clockAt } from "../../practice/journal/clock";
import type { WatchState } from "../../practice/watch/watch-state";
import { plain } from "../../report/ink";
import { watchScreen } from "../../report/watch-screen";
import { alarmOf, clockText, stripLine, type WatchView } from "../../report/watch-text";
import { pageFor, type Terminal } from "../terminal";
import type { Display, Occasion } from "./display";

/** The alternate screen, with no cursor and no wrapping of long lines; and back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const BELL = "\x07";
/** A run that is over sooner is not announced, which would only flicker. */
const QUIET_MS = 400;
const USUAL_ROWS = 24;

/** One screen, of which only the lines that change are drawn again. */
export class Screen implements Display {
  private drawn: readonly string[] = [];
  private size = "";
  private top = 0;
  private runStarted = 0;
  private alarm?: string;
  private readonly leave = (): void => void this.terminal.stdout.write(LEAVE);

  constructor(private readonly terminal: Terminal) {
    terminal.stdout.write(ENTER);
    // Even a crash must give the terminal back.
    process.once("exit", this.leave);
  }

  show(occasion: Occasion, state: WatchState, view: WatchView): void {
    const { stdout } = this.terminal;
    if (occasion === "running") return void (this.runStarted = Date.now());
    if (occasion === "verdict" || occasion === "view") this.top = 0;
    const clock = clockAt(Date.now(), state.entries, state.minutes);
    const isWaiting = state.isRunning && Date.now() - this.runStarted > QUIET_MS;
    const window = { rows: stdout.rows || USUAL_ROWS, scroll: this.top, isWaiting };
    const page = pageFor(this.terminal, stdout);
    const { lines, scroll } = watchScreen(state, view, clock, window, page);

    const size = `${stdout.columns} ${stdout.rows}`;
    const known = size === this.size ? this.drawn : [];
    const changes = lines.map((line, row) =>
      line === known[row] ? "" : `\x1b[${row + 1};1H\x1b[2K${line}`,
    );
    const alarm = alarmOf(state, clock);
    const text = changes.join("") + (alarm && alarm !== this.alarm ? BELL : "");
    if (text) stdout.write(text);
    [this.drawn, this.size, this.top, this.alarm] = [lines, size, scroll, alarm];
  }

  scroll(lines: number): void {
    this.top += lines;
  }

  close(state: WatchState, view: WatchView): void {
    process.off("exit", this.leave);
    this.leave();
    const page = pageFor(this.terminal, this.terminal.stdout);
    const clock = clockText(state, clockAt(Date.now(), state.entries, state.minutes));
    const start = `${plain(state.path)}   ${clock}   `;
    const strip = stripLine(state, view, page.width - start.length, page);
    this.terminal.stdout.write(`${start}${strip}\n`);
  }
}
