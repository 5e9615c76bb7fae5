// What changed between two snapshots of an attempt.
import { structuredPatch, type StructuredPatchHunk } from "diff";
import type { KeptFile, Snapshot } from "../journal/snapshot";

const LINES_OF_CONTEXT = 2;
/** Past this, a file counts as written anew. Finding the shortest diff would take seconds. */
const MOST_LINES_CHANGED = 1000;

export interface DiffLine {
  readonly sign: " " | "+" | "-";
  /** In the later file; or, for a line that went, in the earlier one. */
  readonly number: number;
  readonly text: string;
}

export interface FileChange {
  readonly file: string;
  readonly isTest: boolean;
  readonly kind: "new" | "deleted" | "changed" | "renamed";
  /** The earlier name of a renamed file. */
  readonly was?: string;
  readonly added: number;
  readonly removed: number;
  readonly hunks: readonly (readonly DiffLine[])[];
}

type Hunk = Pick<StructuredPatchHunk, "oldStart" | "newStart" | "lines">;

/** An editor that only changes how lines end has changed no line. */
function linesOf(file: KeptFile | undefined): string[] {
  const text = file?.text.trimEnd();
  return text ? text.split(/\r\n?|\n/) : [];
}

function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const [was, is] = [before, after].map((lines) => lines.map((line) => `${line}\n`).join(""));
  if (was === is) return [];
  const options = { context: LINES_OF_CONTEXT, maxEditLength: MOST_LINES_CHANGED };
  const anew = (): Hunk => ({
    oldStart: 1,
    newStart: 1,
    lines: [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)],
  });
  return structuredPatch("", "", was, is, "", "", options)?.hunks ?? [anew()];
}

function numbered({ oldStart, newStart, lines }: Hunk): DiffLine[] {
  let [earlier, later] = [oldStart, newStart];
  return lines.map((line) => {
    const sign = line[0] as DiffLine["sign"];
    const number = sign === "-" ? earlier : later;
    if (sign !== "+") earlier++;
    if (sign !== "-") later++;
    return { sign, number, text: line.slice(1) };
  });
}

function changeOf(before: KeptFile | undefined, after: KeptFile | undefined): FileChange {
  const { file, isTest } = (after ?? before)!;
  const hunks = hunksBetween(linesOf(before), linesOf(after)).map(numbered);
  const count = (wanted: string): number =>
    hunks.flat().filter(({ sign }) => sign === wanted).length;
  const change = { file, isTest, hunks, added: count("+"), removed: count("-") };
  if (!before || !after) return { ...change, kind: after ? "new" : "deleted" };
  return before.file === file
    ? { ...change, kind: "changed" }
    : { ...change, kind: "renamed", was: before.file };
}

export function changesBetween(before: Snapshot, after: Snapshot): FileChange[] {
  const gone = new Set(before.filter(({ file }) => after.every((each) => each.file !== file)));
  const changes = after.map((later) => {
    const namesake = before.find(({ file }) => file === later.file);
    const earlier = namesake ?? [...gone].find(({ text }) => text === later.text);
    gone.delete(earlier!);
    return earlier?.text === later.text && namesake ? undefined : changeOf(earlier, later);
  });
  return [...changes, ...[...gone].map((earlier) => changeOf(earlier, undefined))].filter(
    (change): change is FileChange =>
      change !== undefined && (change.kind !== "changed" || change.hunks.length > 0),
  );
}

export const linesTouched = (changes: readonly FileChange[]): number =>
  changes.reduce((lines, { added, removed }) => lines + added + removed, 0);
