import { SourceMap } from "node:module";
import type { Place } from "../../../attempt/errors";
import type { Spot } from "../../source-tools";
import { LONGEST_LINE } from "../source-lines";
import type { Compiled } from "./compile";

const FRAME = /^\s+at .*?unit:(\d+)(?::(\d+):(\d+))?/gm;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/** The learner's own line, and the column in it, for a row and column of a unit. All count from 0. */
function original(
  { map, text }: Compiled["sources"][number],
  row: number,
  column: number,
): { line: number; text: string; column: number } | undefined {
  if (map) {
    const entry = new SourceMap(JSON.parse(map)).findEntry(row, column);
    // The compiler's own helpers map to nothing.
    if (!("originalLine" in entry)) return undefined;
    [row, column] = [entry.originalLine, entry.originalColumn];
  }
  return row < 0 ? undefined : { line: row + 1, text: text.split(LINE_BREAK)[row] ?? "", column };
}

/** The innermost line of the learner's own code in a stack from the child. */
export function placeIn(
  stack: string | undefined,
  { program, sources }: Compiled,
): Place | undefined {
  for (const [, unit, row, column] of (stack ?? "").matchAll(FRAME)) {
    const source = sources[Number(unit)];
    if (!source || source.isPackage) continue;
    const file = program.units[Number(unit)].path;
    if (!row) return { file };
    const found = original(source, Number(row) - 1, Number(column) - 1);
    if (found) return { file, line: found.line, text: found.text.slice(0, LONGEST_LINE) };
  }
  return undefined;
}

/** A source map has no ends. But `r[i + 2]` ends at the first `]`, however it was spaced or typed. */
function lengthIn(text: string, translated: string): number | undefined {
  const last = translated.match(/([\w$]+|\S)\s*$/)![1];
  const parts = text.split(last);
  const times = translated.split(last).length - 1;
  return parts.length > times ? parts.slice(0, times).join(last).length + last.length : undefined;
}

/** The learner's own text for a stretch of a unit's code. One of several lines is marked on the first. */
export function spotAt(
  { unit, start, end }: { unit: number; start: number; end: number },
  { program, sources }: Compiled,
): Spot | undefined {
  const { code, path } = program.units[unit];
  // A source map has no entry for a bracket, so what stands behind it is looked up.
  const brackets = code.slice(start, end).search(/[^(]|$/);
  const rows = code.slice(0, start + brackets).split(LINE_BREAK);
  const found = original(sources[unit], rows.length - 1, rows.at(-1)!.length);
  if (!found) return undefined;
  const { line, text } = found;
  const column = text.slice(0, found.column).search(new RegExp(`(\\(\\s*){0,${brackets}}$`));
  const rest = text.slice(column).trimEnd();
  const length = lengthIn(rest, code.slice(start, end).replace(/;$/, "")) ?? rest.length;
  const parts = [text.slice(0, column), rest.slice(0, length), rest.slice(length)] as const;
  return { file: path, line, text, parts };
}
