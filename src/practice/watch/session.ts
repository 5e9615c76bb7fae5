import { dirname } from "node:path";
import { check } from "../../check/check";
import { maySeekLine, type CheckOptions, type Verdict } from "../../check/verdict";
import { runOwnTests } from "../../grade/own-tests";
import type { OwnTests } from "../../grade/results";
import { whyFailed } from "../../runner/errors";
import type { AttemptPath } from "../../runner/find/find-attempts";
import type { Choices } from "../../runner/find/kata-json";
import { choicesIn } from "../../runner/find/layout";
import { statOf } from "../../runner/find/list-files";
import { Sandbox } from "../../runner/node/sandbox";
import { debriefOf, type Debrief } from "../history/debrief";
import { summaryOf } from "../history/summary";
import { isGreen } from "../journal/entry";
import { hintEntries, isPartial, runEntry } from "../journal/record";
import { foldersIn, practisedAmong, rememberedIn } from "../katas";
import { Logbook } from "./logbook";
import type { Rerunnable } from "./reruns";
import { TypeNotes } from "./type-notes";
import { regressedIn, type Change, type WatchState } from "./watch-state";

export interface SessionOptions {
  readonly check: CheckOptions;
  readonly testsFirst: boolean;
  readonly journal: boolean;
  readonly typeNotes: boolean;
}

/** The runs of one watch, and what they have found. */
export class Session implements Rerunnable {
  state: WatchState;
  // One each, so that a test run that costs its child does not leave the next verdict a cold one.
  private readonly sandboxes = { spec: new Sandbox(), tests: new Sandbox() };
  private readonly flags: Choices;
  private readonly logbook: Logbook;
  private readonly types: TypeNotes;
  private busy?: Sandbox;
  private isInterrupted = false;

  constructor(
    private readonly attempt: AttemptPath,
    private readonly options: SessionOptions,
    private readonly onChange: (change: Change) => void,
  ) {
    const { path, absolute } = attempt;
    this.flags = choicesIn(options.check);
    this.logbook = new Logbook(absolute, options.journal);
    this.types = new TypeNotes({ absolute, flags: this.flags }, (typeErrors) =>
      this.update("types", { typeErrors }),
    );
    this.state = {
      ...{ path, entries: this.logbook.entries, minutes: rememberedIn(absolute).minutes },
      ...{ isRunning: true, isGreen: false, isPartial: false },
      ...{ regressed: [], typeErrors: [], notes: [] },
    };
  }

  async run(isSuperseded: () => boolean): Promise<void> {
    this.isInterrupted = false;
    this.update("running", { isRunning: true });
    try {
      if (!statOf(this.attempt.absolute)) throw new Error(`${this.attempt.path} is gone`);
      let own = this.options.testsFirst ? await this.runTests() : undefined;
      const verdict = await this.runSpec();
      if (!verdict) return;
      if (!this.options.testsFirst && !isSuperseded()) own = await this.runTests();
      this.settle(verdict, own, isSuperseded());
    } catch (error) {
      // A file that changes under a run can break it, and then the next run is on its way.
      if (isSuperseded() || this.isInterrupted) return;
      const trouble = `There is no verdict: ${whyFailed(error).replace(/\.$/, "")}.`;
      const nothing = { verdict: undefined, own: undefined, typeErrors: [], regressed: [] };
      this.update("trouble", { ...nothing, trouble, isRunning: false, isGreen: false });
    }
  }

  /** Looks for the line. That takes seconds, so it comes after the verdict, and is no run of its own. */
  async followUp(): Promise<void> {
    const { attempt, options, state } = this;
    if (!state.verdict || !maySeekLine(state.verdict)) return;
    this.isInterrupted = false;
    this.update("running", { isRunning: true });
    const hinted = await this.inSandbox(this.sandboxes.spec, (sandbox) =>
      check(attempt, { ...options.check, hint: 1 }, sandbox),
    ).catch(() => undefined);
    // Another outcome means that a save has come between, and its run is next.
    const verdict = hinted?.message === state.verdict.message ? hinted : state.verdict;
    this.update("line", { verdict, isRunning: false });
  }

  interrupt(): void {
    this.isInterrupted = true;
    this.busy?.allow(0);
  }

  /** Counts a hint that the learner has been shown. */
  recordHint(level: 0 | 1 | 2): void {
    const { verdict } = this.state;
    if (verdict) this.logbook.add(...hintEntries(verdict, level, this.logbook.entries));
    this.state = { ...this.state, entries: this.logbook.entries };
  }

  addNote(note: string): void {
    if (!this.state.notes.includes(note))
      this.update("notes", { notes: [...this.state.notes, note] });
  }

  async close(): Promise<void> {
    for (const sandbox of Object.values(this.sandboxes)) sandbox.close();
    await this.types.close();
  }

  private update(change: Change, parts: Partial<WatchState>): void {
    this.state = { ...this.state, ...parts };
    this.onChange(change);
  }

  /** Undefined if the work was interrupted: what it gives then says nothing about the code. */
  private async inSandbox<Result>(
    sandbox: Sandbox,
    work: (sandbox: Sandbox) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.isInterrupted) return undefined;
    this.busy = sandbox;
    const result = await work(sandbox).finally(() => sandbox.rest());
    this.busy = undefined;
    return this.isInterrupted ? undefined : result;
  }

  private async runSpec(): Promise<Verdict | undefined> {
    const { attempt, options } = this;
    const verdict = await this.inSandbox(this.sandboxes.spec, (sandbox) =>
      check(attempt, options.check, sandbox),
    );
    if (!verdict) return undefined;
    this.update("verdict", {
      ...{ verdict, trouble: undefined },
      regressed: regressedIn(verdict, this.logbook.entries),
      isGreen: this.state.isGreen && verdict.outcome === "passed",
      isPartial: isPartial(verdict, attempt.absolute, Boolean(options.check.topics)),
    });
    return verdict;
  }

  private async runTests(): Promise<OwnTests | undefined> {
    const own = await this.inSandbox(this.sandboxes.tests, (sandbox) =>
      runOwnTests(this.attempt, this.flags, sandbox),
    );
    if (!own) return undefined;
    const isClean = ["green", "none"].includes(own.status) && !own.hasOnly;
    this.update("tests", { own, isGreen: this.state.isGreen && isClean });
    return own;
  }

  private settle(verdict: Verdict, own: OwnTests | undefined, isRunning: boolean): void {
    const run = runEntry(verdict, own, this.state.isPartial);
    this.logbook.add(run);
    const { entries, note } = this.logbook;
    if (note) this.addNote(note);
    this.update("settled", {
      ...{ entries, isRunning, isGreen: isGreen(run) },
      minutes: rememberedIn(this.attempt.absolute).minutes,
      debrief: this.state.debrief ?? (isGreen(run) ? this.debrief() : undefined),
    });
    if (this.options.typeNotes && !isRunning) this.types.request();
  }

  private debrief(): Debrief | undefined {
    const { path, absolute } = this.attempt;
    const summary = summaryOf(path, this.logbook.entries, rememberedIn(absolute));
    // Code that was green before this watch began to time it has no climb to tell of.
    if (!this.logbook.hasPast && summary.green?.runs === 1) return undefined;
    const others = practisedAmong(foldersIn(dirname(absolute)).filter((it) => it !== absolute));
    return debriefOf(
      summary,
      others.map(({ folder, journal }) => summaryOf(folder, journal.entries, rememberedIn(folder))),
    );
  }
}
