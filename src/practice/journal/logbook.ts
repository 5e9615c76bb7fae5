import { rememberedIn } from "../../attempt/choices";
import type { Verdict } from "../../check/verdict";
import { now, type Entry, type RunEntry } from "./entry";
import { appendToJournal, hasJournal, readJournal } from "./journal";
import { runEntry, type Findings } from "./record";
import { nameOf, snapshotOf, type Snapshot } from "./snapshot";
import { SnapshotStore } from "./snapshot-store";

/** Adds a run that has begun, once its findings are in. */
export type RunRecorder = (findings: Findings) => RunEntry;

/** A scorer in dist/, outside the folder or past the size limit is in no snapshot. "." is a program. */
const holdsScorer = (snapshot: Snapshot, { picked }: Verdict): boolean =>
  !picked || picked.file === "." || snapshot.some(({ file }) => file === picked.file);

/** An attempt's entries during one command: its journal's, and those that could not go into it. */
export class Logbook {
  entries: readonly Entry[];
  /** Whether the attempt's clock was started by `new`, rather than by this command. */
  readonly hasPast: boolean;
  /** Why the last entry is not in the journal, when it should be. */
  note?: string;
  /** Why the last run's code was not kept, when it should have been. */
  codeNote?: string;
  private isWhole: boolean;

  constructor(
    private readonly folder: string,
    private readonly mayWrite: boolean,
  ) {
    const past = readJournal(folder)?.entries ?? [];
    this.isWhole = this.hasPast = past.length > 0;
    const { style = "classic", spec = "classic", twist } = rememberedIn(folder);
    this.entries = this.hasPast ? past : [{ kind: "start", at: now(), style, spec, twist }];
  }

  /** Call it before anything of the attempt is read. */
  beginRun(): RunRecorder {
    const { folder } = this;
    const before = this.mayWrite && hasJournal(folder) ? snapshotOf(folder) : undefined;
    return (findings) => {
      // After a save in between, nobody can tell which code was checked, so none is kept.
      const after = before && snapshotOf(folder);
      const isUnchanged = after && nameOf(after) === nameOf(before);
      const checked = isUnchanged && holdsScorer(before, findings.verdict) ? before : undefined;
      const run = { ...runEntry(findings, this.entries), snapshot: checked && nameOf(checked) };
      this.add(run);
      const isRecorded = checked && !this.note && hasJournal(folder);
      this.codeNote = isRecorded ? new SnapshotStore(folder).keep(checked) : undefined;
      return run;
    };
  }

  add(...added: Entry[]): void {
    if (added.length === 0) return;
    if (this.mayWrite) this.note = appendToJournal(this.folder, ...added);
    this.isWhole &&= this.mayWrite && !this.note && hasJournal(this.folder);
    // While the journal has it all, it is read anew: `check` or `grade` may have added to it.
    const saved = this.isWhole ? readJournal(this.folder)?.entries : undefined;
    this.entries = saved?.length ? saved : [...this.entries, ...added];
  }
}
