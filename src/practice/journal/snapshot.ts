// An attempt's code at one moment.
import { createHash } from "node:crypto";
import { statOf } from "../../attempt/entries";
import { relativeTo } from "../../attempt/layout";
import { readText } from "../../attempt/read-text";
import type { SourceText } from "../../languages/language";
import { workIn } from "../../languages/locate";

/** A larger file is somebody's library. */
const LARGEST_KEPT_KB = 100;

export interface KeptFile extends SourceText {
  /** Feature files count as tests. */
  readonly isTest: boolean;
}

/** Source first, then tests, then features. */
export type Snapshot = readonly KeptFile[];

export const hashOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 20);

/** What stands for a snapshot in the store. Its hash names the snapshot. */
export const listingOf = (snapshot: Snapshot): string =>
  JSON.stringify(snapshot.map(({ file, isTest, text }) => ({ file, isTest, hash: hashOf(text) })));

export const nameOf = (snapshot: Snapshot): string => hashOf(listingOf(snapshot));

/** Undefined if a file can't be read, as when an editor is replacing it. */
export function snapshotOf(folder: string): Snapshot | undefined {
  const kept = (paths: readonly string[], isTest: boolean): KeptFile[] =>
    paths
      .filter((path) => (statOf(path)?.size ?? 0) <= LARGEST_KEPT_KB * 1024)
      .map((path) => ({ file: relativeTo(folder, path), isTest, text: readText(path) }));
  try {
    const { sources, tests } = workIn(folder);
    return [...kept(sources, false), ...kept(tests, true)];
  } catch {
    return undefined;
  }
}
