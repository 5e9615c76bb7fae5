import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lineOf, type Entry } from "../src/practice/journal/entry";

/** As the first release wrote it. Every later release must open it, so it is never edited. */
export const FORMAT_1 = readFileSync(join(__dirname, "data", "journal-format-1.jsonl"), "utf8");

export const minute = (minutes: number) => Date.UTC(2025, 2, 3, 12) + minutes * 60_000;
const at = (minutes: number) => new Date(minute(minutes)).toISOString();

export const started = (minutes: number, more = {}) =>
  ({ kind: "start", at: at(minutes), style: "classic", spec: "classic", ...more }) as Entry;

export const failing = (minutes: number, stage: string, more = {}) =>
  ({
    ...{ kind: "run", at: at(minutes), spec: "classic", outcome: "failed" },
    ...{ passed: [], failed: [stage], ...more },
  }) as Entry;

export const green = (minutes: number, more = {}) =>
  failing(minutes, "", {
    outcome: "passed",
    passed: ["open"],
    failed: [],
    tests: "green",
    ...more,
  });

export const journalOf = (...entries: Entry[]) => entries.map(lineOf).join("");

export const entriesIn = (folder: string) =>
  readFileSync(join(folder, "journal.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
