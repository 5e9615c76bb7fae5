import type { Progress } from "../check/play-stages";
import { clipped } from "../report/parts/ink";
import { pageFor, type Terminal } from "./terminal";

const QUIET_MS = 1000;
const REDRAW_MS = 200;
/** A log gets a line this often, rather than a bar that redraws. */
const LOG_MS = 10_000;
const BAR = 24;

export interface ProgressBar {
  update(progress: Progress): void;
  /** Takes the bar off the screen. */
  end(): void;
}

/** A bar on standard error, which appears only once the work has taken a second. */
export function progressBar(terminal: Terminal): ProgressBar {
  const { stderr } = terminal;
  const redraws = stderr.isTTY && terminal.env.TERM !== "dumb";
  const started = Date.now();
  let progress: Progress = { stage: "loading", done: 0, total: 1 };
  let lastDrawn = 0;

  const draw = (): void => {
    const now = Date.now();
    if (now - started < QUIET_MS || now - lastDrawn < (redraws ? REDRAW_MS / 2 : LOG_MS)) return;
    lastDrawn = now;
    const share = progress.done / progress.total;
    const bar = "█".repeat(Math.round(share * BAR)).padEnd(BAR, "░");
    const status = `${Math.floor(share * 100)}%  ${Math.round((now - started) / 1000)} s  ${progress.stage}`;
    const line = clipped(
      redraws ? `${bar} ${status}` : `Checking: ${status}`,
      pageFor(terminal, stderr).width - 1,
    );
    stderr.write(redraws ? `\r${line}\x1b[K` : `${line}\n`);
  };
  const timer = setInterval(draw, REDRAW_MS).unref();
  return {
    update: (latest) => void (progress = latest),
    end(): void {
      clearInterval(timer);
      if (redraws && lastDrawn > 0) stderr.write("\r\x1b[K");
    },
  };
}
