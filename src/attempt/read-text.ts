import { readFileSync } from "node:fs";

/** Text as editors save it: UTF-8 or UTF-16, with or without a BOM. */
export function decodeText(bytes: Buffer): string {
  const [first, second] = bytes;
  // Without a BOM, UTF-16 shows in the zero byte of its first, ASCII, letter.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  return bytes.toString("utf8").replace(/^\uFEFF/, "");
}

export const readText = (file: string): string => decodeText(readFileSync(file));
