import type { Terminal } from "../terminal";

/** The alternate screen, with no cursor and no wrapping of long lines; and back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const USUAL_ROWS = 24;

/** One screen, of which only the lines that change are drawn again. */
export class Canvas {
  private drawn: readonly string[] = [];
  private size = "";
  private readonly leave = (): void => void this.stdout.write(LEAVE);

  constructor(private readonly stdout: Terminal["stdout"]) {
    stdout.write(ENTER);
    // Even a crash must give the terminal back.
    process.once("exit", this.leave);
  }

  get rows(): number {
    return this.stdout.rows || USUAL_ROWS;
  }

  draw(lines: readonly string[]): void {
    const { stdout } = this;
    const size = `${stdout.columns} ${stdout.rows}`;
    const known = size === this.size ? this.drawn : [];
    const changes = lines.map((line, row) =>
      line === known[row] ? "" : `\x1b[${row + 1};1H\x1b[2K${line}`,
    );
    if (changes.some(Boolean)) stdout.write(changes.join(""));
    [this.drawn, this.size] = [lines, size];
  }

  close(): void {
    process.off("exit", this.leave);
    this.leave();
  }
}

export const hasScreen = (format: string, { stdout, env }: Terminal): boolean =>
  format === "text" && stdout.isTTY && env.TERM !== "dumb";
