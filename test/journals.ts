import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lineOf, type Entry } from "../src/practice/journal/entry";
import { nameOf } from "../src/practice/journal/snapshot";
import { SNAPSHOTS, SnapshotStore } from "../src/practice/journal/snapshot-store";
import { folderWith } from "./scratch";

/** As the first release wrote it. Every later release must open it, so it is never edited. */
export const FORMAT_1 = readFileSync(join(__dirname, "data", "journal-format-1.jsonl"), "utf8");

export const minute = (minutes: number) => Date.UTC(2025, 2, 3, 12) + minutes * 60_000;
const at = (minutes: number) => new Date(minute(minutes)).toISOString();

export const started = (minutes: number, more = {}) =>
  ({ kind: "start", at: at(minutes), style: "classic", spec: "classic", ...more }) as Entry;

export const failing = (minutes: number, stage: string, more = {}) =>
  ({
    kind: "run",
    at: at(minutes),
    spec: "classic",
    outcome: "failed",
    passed: [],
    failed: [stage],
    ...more,
  }) as Entry;

export const green = (minutes: number, more = {}) =>
  failing(minutes, "", {
    outcome: "passed",
    passed: ["open"],
    failed: [],
    tests: "green",
    ...more,
  });

/** Three cycles of red and green, a minute apart, each of which gains a stage. */
export const testDriven = (from: number) => [
  failing(from + 1, "open", { tests: "red", testsRun: 2 }),
  failing(from + 2, "spare", { tests: "green", passed: ["open"] }),
  failing(from + 3, "spare", { tests: "red", passed: ["open"] }),
  failing(from + 4, "strike", { tests: "green", passed: ["open", "spare"] }),
  failing(from + 5, "strike", { tests: "red", passed: ["open", "spare"] }),
  green(from + 6, { passed: ["open", "spare", "strike"] }),
];

export const journalOf = (...entries: Entry[]) => entries.map(lineOf).join("");

export const entriesIn = (folder: string) =>
  readFileSync(join(folder, "journal.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The files of an attempt whose journal has these runs, each with its game.js, or with no code. */
export function attemptWithSteps(...steps: [run: Entry, code?: string][]) {
  const folder = folderWith();
  const runs = steps.map(([run, text]) => {
    if (text === undefined) return run;
    const snapshot = [{ file: "game.js", isTest: false, text }];
    new SnapshotStore(folder).keep(snapshot);
    return { ...run, snapshot: nameOf(snapshot) };
  });
  return {
    "game.js": steps.at(-1)[1],
    "journal.jsonl": journalOf(started(0), ...runs),
    [SNAPSHOTS]: readFileSync(join(folder, SNAPSHOTS), "utf8"),
  };
}
