// A new attempt that starts as a copy of another, under a changed rule.
import { readFileSync } from "node:fs";
import { filesToCopy } from "../../attempt/copy";
import { readKataJson } from "../../attempt/kata-json";
import { relativeTo } from "../../attempt/layout";
import type { Located } from "../../languages/locate";
import type { Twist } from "../../twists/twists";
import { lineOf, now, startIn } from "../journal/entry";
import { JOURNAL, readJournal } from "../journal/journal";
import { nameOf, snapshotOf } from "../journal/snapshot";
import { SNAPSHOTS, SnapshotStore } from "../journal/snapshot-store";
import type { Commands } from "./brief";
import { BRIEF, makeFolder, writeFiles } from "./make-attempt";
import { twistBrief } from "./twist-brief";

interface TwistOrder {
  readonly from: Located;
  readonly twist: Twist;
  readonly minutes?: number;
}

/** The copy gets its own. Some systems take readme.md for the same file. */
const NOT_COPIED = [BRIEF, "kata.json", JOURNAL, SNAPSHOTS].map((name) => name.toLowerCase());

/** As the journal spells it, which leaves out the kata's own. */
function languageOf({ language, layout }: Located): string | undefined {
  const start = layout.isFile ? undefined : startIn(readJournal(layout.folder)?.entries ?? []);
  if (start) return start.language;
  return language.analysis ? undefined : (language.starter?.id ?? "other");
}

/** The code that the cost of the change is counted from. */
function keepStart(folder: string): string | undefined {
  const snapshot = snapshotOf(folder);
  return snapshot && !new SnapshotStore(folder).keep(snapshot) ? nameOf(snapshot) : undefined;
}

/**
 * @returns the folder, or undefined if `name` is taken
 * @throws Unloadable if the attempt is too large, or UsageError if the copy can't be written
 */
export function makeTwist(
  katas: string,
  name: string | undefined,
  { from, twist, minutes }: TwistOrder,
  commandsFor: (folder: string) => Commands,
): string | undefined {
  const { layout } = from;
  const copied = filesToCopy(layout)
    .map((path) => [relativeTo(layout.folder, path), path])
    .filter(([file]) => !NOT_COPIED.includes(file.toLowerCase()) && !file.startsWith("../"));
  const kept = layout.isFile
    ? { entry: relativeTo(layout.folder, layout.entries[0]) }
    : readKataJson(layout.folder);
  const { style = "classic", spec = "classic", constraint } = layout.choices;
  return makeFolder(katas, name, (folder) => {
    for (const [file, path] of copied) writeFiles(folder, { [file]: readFileSync(path) });
    writeFiles(folder, {
      [BRIEF]: twistBrief(twist, minutes, commandsFor(folder)),
      "kata.json": `${JSON.stringify({ ...kept, twist, minutes })}\n`,
    });
    const exercise = { style, spec, constraint, twist, language: languageOf(from) };
    const snapshot = keepStart(folder);
    writeFiles(folder, { [JOURNAL]: lineOf({ kind: "start", at: now(), ...exercise, snapshot }) });
  });
}
