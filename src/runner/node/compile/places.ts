import { SourceMap } from "node:module";
import type { Place } from "../../errors";
import type { Compiled } from "./compile";

const FRAME = /^\s+at .*?unit:(\d+)(?::(\d+):(\d+))?/gm;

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
    let line = Number(row);
    if (source.map) {
      const entry = new SourceMap(JSON.parse(source.map)).findEntry(line - 1, Number(column) - 1);
      // The compiler's own helpers map to nothing.
      if (!("originalLine" in entry)) continue;
      line = entry.originalLine + 1;
    }
    if (line > 0) return { file, line, text: source.text.split(/\r?\n/)[line - 1]?.slice(0, 200) };
  }
  return undefined;
}
