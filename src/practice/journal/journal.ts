import { readFileSync } from "node:fs";
import { join } from "node:path";
import { whyFailed } from "../../attempt/errors";
import { statOf } from "../../attempt/entries";
import { decodeText } from "../../attempt/read-text";
import { appendLines, isLink } from "./append-lines";
import { FORMAT, entryIn, lineOf, type Entry } from "./entry";

export const JOURNAL = "journal.jsonl";

/** How each of our lines starts. */
const OPENING = `{"format":${FORMAT},`;

export interface Journal {
  readonly entries: readonly Entry[];
  /** The numbers of torn or foreign lines, which were passed over. */
  readonly unreadable: readonly number[];
  /** Why it has no entries and gets none. Completes "journal.jsonl …". */
  readonly problem?: string;
}

const closed = (problem: string): Journal => ({ entries: [], unreadable: [], problem });

/** Only `new` makes a journal, so this also says whether `new` made the attempt. */
export const hasJournal = (folder: string): boolean =>
  statOf(join(folder, JOURNAL))?.isFile() ?? false;

function journalIn(bytes: Buffer): Journal {
  const entries: Entry[] = [];
  const unreadable: number[] = [];
  const lines = decodeText(bytes).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const entry = entryIn(line.trim());
    if (entry === "newer")
      return closed("was written by a newer bowling-kata, and is left alone: update to use it");
    if (entry === "unreadable") unreadable.push(index + 1);
    else entries.push(entry);
  }
  const isTorn = lines.some((line) => line && OPENING.startsWith(line.slice(0, OPENING.length)));
  const isForeign = entries.length === 0 && unreadable.length > 0 && !isTorn;
  return isForeign
    ? closed("holds no entry of bowling-kata's, and is left alone")
    : { entries, unreadable };
}

/** Undefined if the attempt has none. Never throws. */
export function readJournal(folder: string): Journal | undefined {
  if (!hasJournal(folder)) return undefined;
  try {
    return journalIn(readFileSync(join(folder, JOURNAL)));
  } catch (error) {
    return closed(`can't be read: ${whyFailed(error)}`);
  }
}

function whyNotWritable(file: string, bytes: Buffer): string | undefined {
  if (isLink(file)) return "is a link to another file, and is left alone";
  if (bytes.subarray(0, 4).includes(0)) return "is left alone until it is saved as UTF-8 again";
  return journalIn(bytes).problem;
}

/**
 * Adds entries to the attempt's journal, if it has one. Never throws.
 * @returns a note for the user, if they could not be added
 */
export function appendToJournal(folder: string, ...entries: Entry[]): string | undefined {
  if (!hasJournal(folder)) return undefined;
  const file = join(folder, JOURNAL);
  const note = (problem: string): string => `Not recorded: ${JOURNAL} ${problem}.`;
  try {
    const problem = whyNotWritable(file, readFileSync(file));
    if (problem) return note(problem);
    appendLines(file, entries.map(lineOf).join(""));
    return undefined;
  } catch (error) {
    return note(`can't be written: ${whyFailed(error)}`);
  }
}
