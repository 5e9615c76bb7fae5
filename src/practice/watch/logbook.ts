import { now, type Entry } from "../journal/entry";
import { appendToJournal, hasJournal, readJournal } from "../journal/journal";
import { rememberedIn } from "../../attempt/choices";

/** An attempt's entries during one watch: its journal's, and those that could not go into it. */
export class Logbook {
  entries: readonly Entry[];
  /** Whether the attempt's clock was started by `new`, rather than by this watch. */
  readonly hasPast: boolean;
  /** Why the last entry is not in the journal, when it should be. */
  note?: string;
  private isWhole: boolean;

  constructor(
    private readonly folder: string,
    private readonly mayWrite: boolean,
  ) {
    const past = readJournal(folder)?.entries ?? [];
    this.isWhole = this.hasPast = past.length > 0;
    const { style = "classic", spec = "classic" } = rememberedIn(folder);
    this.entries = this.hasPast ? past : [{ kind: "start", at: now(), style, spec }];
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
