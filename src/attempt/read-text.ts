import { readFileSync } from "node:fs";
import { statOf } from "./entries";

export const LARGEST_FILE_MB = 1;
export const LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2 ** 20;

/** Windows saves text as UTF-16, which shows in a BOM or in the zero byte of an ASCII letter. */
export function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

export const decodeText = (bytes: Buffer): string =>
  new TextDecoder(encodingOf(bytes)).decode(bytes);

export const readText = (file: string): string => decodeText(readFileSync(file));

/** A file's text, or nothing if it is missing or too large to be a learner's. */
export const glanceAt = (file: string): string =>
  (statOf(file)?.size ?? Infinity) > LARGEST_FILE_BYTES ? "" : readText(file);
