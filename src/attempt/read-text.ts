import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { statOf } from "./entries";
import { Unloadable, whyFailed, type Place } from "./errors";

export const LARGEST_FILE_MB = 1;
export const LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2 ** 20;
const LONGEST_LINE = 200;

/** Windows saves text as UTF-16, which shows in a BOM or in the zero byte of an ASCII letter. */
export function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

export const decodeText = (bytes: Buffer): string =>
  new TextDecoder(encodingOf(bytes)).decode(bytes);

export const readText = (file: string): string => decodeText(readFileSync(file));

/**
 * A file's text, or nothing if it is missing or too large to be a learner's.
 * @throws Unloadable if it can't be read
 */
export function glanceAt(file: string): string {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > LARGEST_FILE_BYTES) return "";
  try {
    return readText(file);
  } catch (error) {
    throw new Unloadable(`${basename(file)} can't be read: ${whyFailed(error)}.`);
  }
}

/** For sorting out a room, which one person's unreadable file must not stop. Their own row says why. */
export function glanceOrNone(file: string): string {
  try {
    return glanceAt(file);
  } catch {
    return "";
  }
}

/** A line of a file, for a report to show. */
export function placeAt(folder: string, file: string, line: number): Place {
  const text = glanceOrNone(join(folder, file)).split(/\r\n?|\n/)[line - 1];
  return { file, line, text: text?.slice(0, LONGEST_LINE) };
}
