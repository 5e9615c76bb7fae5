import { stripVTControlCharacters } from "node:util";
import { createColors } from "picocolors";
import wrapAnsi from "wrap-ansi";

export type Ink = ReturnType<typeof createColors>;

/** How text is to look, and how the reader runs our commands. */
export interface Page {
  readonly ink: Ink;
  /** Columns to fill: 80 at most. */
  readonly width: number;
  /** A command line to paste, such as `command("check", path, "--all")`. */
  command(name: string, ...args: string[]): string;
}

export const inkFor = (colour: boolean): Ink => createColors(colour);

// eslint-disable-next-line no-control-regex -- these are what it is there to find
const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Users' text made safe for a terminal: control characters are shown, not obeyed. */
export function plain(text: string): string {
  return text
    .replaceAll("\t", "  ")
    .replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A message of several lines reads on as one. */
const unbroken = (text: string): string => plain(text.replace(/[\r\n]\s*/g, " "));

/** A paragraph that may hold users' text, made safe and wrapped. */
export function paragraph(
  text: string,
  { width }: Pick<Page, "width">,
  indent: number = 0,
): string[] {
  const safe = unbroken(text);
  const lines =
    safe.length + indent <= width
      ? [safe]
      : wrapAnsi(safe, width - indent, { hard: true }).split("\n");
  return lines.map((line) => " ".repeat(indent) + line);
}

/** A paragraph in one colour or style. Each line has its own, since a screen may show only some. */
export const painted = (
  text: string,
  paint: (line: string) => string,
  page: Pick<Page, "width">,
  indent: number = 0,
): string[] => paragraph(text, page, indent).map((line) => paint(line));

/** A paragraph with a sign in its margin. */
export function item(sign: string, text: string, page: Page): string[] {
  const margin = `  ${sign} `;
  const indent = stripVTControlCharacters(margin).length;
  return paragraph(text, page, indent).map((line, index) =>
    index === 0 ? margin + line.slice(indent) : line,
  );
}

/** One line of users' text, made safe and cut to fit. */
export function clipped(text: string, width: number): string {
  const letters = [...unbroken(text)];
  return letters.length <= width ? letters.join("") : `${letters.slice(0, width - 1).join("")}…`;
}

/** Blocks of lines as text, with an empty line between those that have any. */
export function joinBlocks(blocks: readonly (readonly string[])[]): string {
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join("\n"))
    .join("\n\n")}\n`;
}
