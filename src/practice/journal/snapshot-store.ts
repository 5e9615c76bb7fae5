// Keeps each text once, under its hash. It is one file of packed lines, since a thousand small files
// would take a block of the disk each.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { statOf } from "../../attempt/entries";
import { whyFailed } from "../../attempt/errors";
import { LARGEST_FILE_BYTES } from "../../attempt/read-text";
import { appendLines, isLink } from "./append-lines";
import { hashOf, listingOf, type KeptFile, type Snapshot } from "./snapshot";

export const SNAPSHOTS = "journal-snapshots.jsonl";

const FORMAT = 1;
const LINE = v.object({ format: v.literal(FORMAT), hash: v.string(), gzip: v.string() });
const LISTING = v.array(v.object({ file: v.string(), isTest: v.boolean(), hash: v.string() }));

/** Whatever is damaged is as good as missing. */
function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function lineOf(text: string): string {
  const gzip = gzipSync(text).toString("base64");
  return `${JSON.stringify({ format: FORMAT, hash: hashOf(text), gzip })}\n`;
}

function textIn(line: string): string {
  const packed = Buffer.from(v.parse(LINE, JSON.parse(line)).gzip, "base64");
  return gunzipSync(packed, { maxOutputLength: LARGEST_FILE_BYTES }).toString();
}

/** The snapshots of one attempt, as they were when this was made. Nothing here throws. */
export class SnapshotStore {
  private readonly file: string;
  private readonly lines: Buffer;
  private readonly texts = new Map<string, string | undefined>();

  constructor(folder: string) {
    this.file = join(folder, SNAPSHOTS);
    const lines = statOf(this.file)?.isFile() && unlessDamaged(() => readFileSync(this.file));
    this.lines = lines || Buffer.alloc(0);
  }

  /** Undefined unless every file of it is whole. */
  read(name: string): Snapshot | undefined {
    const listing = unlessDamaged(() => v.parse(LISTING, JSON.parse(this.textOf(name)!)));
    const files = listing?.map(({ hash, ...named }) => ({ ...named, text: this.textOf(hash) }));
    return files?.every((each): each is KeptFile => each.text !== undefined) ? files : undefined;
  }

  /** @returns a note for the user, if it could not be kept */
  keep(snapshot: Snapshot): string | undefined {
    const note = (problem: string): string => `The code was not kept: ${SNAPSHOTS} ${problem}.`;
    const texts = new Set([...snapshot.map(({ text }) => text), listingOf(snapshot)]);
    const fresh = [...texts].filter((text) => this.textOf(hashOf(text)) === undefined);
    if (fresh.length === 0) return undefined;
    try {
      if (isLink(this.file)) return note("is a link to another file, and is left alone");
      appendLines(this.file, fresh.map(lineOf).join(""), true);
      return undefined;
    } catch (error) {
      return note(`can't be written: ${whyFailed(error)}`);
    }
  }

  /** A text is stored again if its line is damaged, so the last line counts. */
  private textOf(hash: string): string | undefined {
    if (this.texts.has(hash)) return this.texts.get(hash);
    const { lines } = this;
    const start = lines.lastIndexOf(`{"format":${FORMAT},"hash":"${hash}"`);
    const end = lines.indexOf("}", start) + 1;
    const text =
      start < 0 ? undefined : unlessDamaged(() => textIn(lines.toString("utf8", start, end)));
    const whole = text !== undefined && hashOf(text) === hash ? text : undefined;
    this.texts.set(hash, whole);
    return whole;
  }
}
