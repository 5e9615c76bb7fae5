// The learner's own lines, as a compiler shows them.
import type { Mend } from "../../explain/failure";
import { describePlace } from "../../attempt/errors";
import type { Spot } from "../../languages/source-tools";
import { clipped, plain, type Page } from "./ink";
import { withCountOfRest } from "./printed";

const LEAST_ROOM = 20;
const ROOM_AFTER = 12;
const LONGEST_LABEL = 30;
const MOST_LINES_OF_EDIT = 6;

/** A long path gets a line of its own, and leaves the code its room. */
function labelled(spot: Spot, { ink }: Page): { above: string[]; label: string } {
  const label = plain(describePlace(spot));
  return label.length > LONGEST_LABEL && spot.parts
    ? { above: [`  ${ink.cyan(label)}`], label: String(spot.line) }
    : { above: [], label };
}

/** How much of a line's start to leave out, so that its marked part is in view. */
function skipped([before, marked, after]: NonNullable<Spot["parts"]>, room: number): number {
  const indent = before.length - before.trimStart().length;
  const fits =
    plain(before.trimStart() + marked).length + Math.min(after.length, ROOM_AFTER) <= room;
  const context = Math.max(Math.floor(room / 4), room - marked.length - ROOM_AFTER);
  return fits ? indent : Math.max(indent, before.length - context);
}

const from = (line: string, start: number): string =>
  line.slice(0, start).trim() === "" ? line.slice(start) : `…${line.slice(start)}`;

/** The learner's own line, and under it the spot, where that is known. */
export function placeLines(spot: Spot | undefined, page: Page): string[] {
  if (!spot?.text) return [];
  const { ink, width } = page;
  const { above, label } = labelled(spot, page);
  const room = Math.max(LEAST_ROOM, width - label.length - 5);
  const line = (code: string): string => `  ${ink.cyan(label)} ${ink.dim("│")} ${code}`;
  if (!spot.parts) return [line(clipped(spot.text.trim(), room))];
  const [before, marked, after] = spot.parts;
  const shown = from(before, skipped(spot.parts, room));
  const column = [...plain(shown)].length;
  const carets = "^".repeat(Math.max(1, Math.min([...plain(marked)].length, room - column)));
  return [
    ...above,
    line(clipped((shown + marked + after).trimEnd(), room)),
    `  ${" ".repeat(label.length)} ${ink.dim("│")} ${" ".repeat(column)}${ink.yellow(carets)}`,
  ];
}

/** The longer of two lines, with the part marked in which they differ. */
function differingParts(one: string, other: string): NonNullable<Spot["parts"]> {
  const [short, long] = [one, other].sort((a, b) => a.length - b.length);
  let [start, tail] = [0, 0];
  while (start < short.length && short[start] === long[start]) start++;
  while (start + tail < short.length && short.at(-1 - tail) === long.at(-1 - tail)) tail++;
  const end = long.length - tail;
  return [long.slice(0, start), long.slice(start, end), long.slice(end)];
}

/** An edit as the lines that go and those that come. */
export function editLines({ spot, before, after }: Mend, page: Page): string[] {
  const { ink, width } = page;
  const { above, label } = labelled(spot, page);
  const room = Math.max(LEAST_ROOM, width - label.length - 5);
  // A term that is added to a long condition would otherwise fall off the right edge.
  const isOneLine = before.length === 1 && after.length === 1;
  const start = skipped(isOneLine ? differingParts(before[0], after[0]) : spot.parts!, room);
  const indent = before[0].length - before[0].trimStart().length;
  const side = (lines: readonly string[], sign: string, paint: typeof ink.red): string[] => {
    const more = lines.length - MOST_LINES_OF_EDIT;
    const shown = lines
      .slice(0, MOST_LINES_OF_EDIT)
      .map((line, row) =>
        row === 0 ? from(line, start) : line.replace(new RegExp(`^\\s{0,${indent}}`), ""),
      );
    return withCountOfRest({ lines: shown, more })
      .filter((line) => line.trim() !== "")
      .map((line) => paint(`${sign} ${clipped(line.trimEnd(), room)}`));
  };
  const rows = [...side(before, "-", ink.red), ...side(after, "+", ink.green)];
  const margin = (row: number): string => (row === 0 ? ink.cyan(label) : " ".repeat(label.length));
  return [...above, ...rows.map((text, row) => `  ${margin(row)} ${text}`)];
}
