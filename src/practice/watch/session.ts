import { check } from "../../check/check";
import { maySeekLine, type CheckOptions, type Verdict } from "../../check/verdict";
import { gradeTests } from "../../grade/grade";
import { whyFailed } from "../../attempt/errors";
import type { AttemptPath } from "../../attempt/layout";
import type { Choices } from "../../attempt/kata-json";
import { choicesIn, rememberedIn } from "../../attempt/choices";
import { statOf } from "../../attempt/entries";
import { Sandbox } from "../../languages/sandbox";
import { isHidden } from "../journal/hidden";
import { attemptsBeside } from "../history/attempts";
import { debriefOf, type Debrief } from "../history/debrief";
import { summaryOf } from "../history/summary";
import { isGreen } from "../journal/entry";
import { gradeEntry, hintEntries, isPartial } from "../journal/record";
import { Logbook, type RunRecorder } from "../journal/logbook";
import type { Rerunnable } from "./reruns";
import { TypeNotes } from "./type-notes";
import { regressedIn, type StageChange, type WatchState } from "./watch-state";
import { runOwnTests } from "../../grade/own-tests";
import type { OwnTests } from "../../grade/results";

/** What is forgotten once there is news of a later save, so that two runs never mix. */
const NO_FINDINGS = {
  verdict: undefined,
  own: undefined,
  trouble: undefined,
  typeErrors: [],
  regressed: [],
};

const isClean = (own: OwnTests): boolean => ["green", "none"].includes(own.status) && !own.hasOnly;

interface SessionOptions {
  readonly check: CheckOptions;
  readonly testsFirst: boolean;
  readonly journal: boolean;
  readonly typeNotes: boolean;
  /** Where the learner stands. */
  readonly cwd: string;
}

/** The runs of one watch, and what they have found. */
export class Session implements Rerunnable {
  state: WatchState;
  // One each, so that a test run that costs its child does not leave the next verdict a cold one.
  private readonly sandboxes = { spec: new Sandbox(), tests: new Sandbox() };
  private readonly flags: Choices;
  private logbook: Logbook;
  private readonly types: TypeNotes;
  private busy?: Sandbox;
  private isInterrupted = false;
  private hasGraded = false;

  constructor(
    private readonly attempt: AttemptPath,
    private readonly options: SessionOptions,
    private readonly onChange: (change: StageChange) => void,
  ) {
    const { absolute } = attempt;
    this.flags = choicesIn(options.check);
    this.logbook = new Logbook(absolute, options.journal);
    this.types = new TypeNotes({ absolute, flags: this.flags }, (typeErrors) =>
      this.update("types", { typeErrors }),
    );
    this.state = this.firstState();
  }

  async run(isSuperseded: () => boolean): Promise<void> {
    this.isInterrupted = false;
    this.update("running", { isRunning: true });
    try {
      if (!statOf(this.attempt.absolute)) throw new Error(`${this.attempt.path} is gone`);
      const recordRun = this.logbook.beginRun();
      const testsLead = this.options.testsFirst || isHidden(this.logbook.entries);
      if (testsLead) await this.runTests(NO_FINDINGS);
      const verdict = await this.runSpec(testsLead ? {} : NO_FINDINGS);
      if (!verdict) return;
      if (!testsLead && !isSuperseded()) await this.runTests({});
      await this.settle(verdict, recordRun, isSuperseded);
    } catch (error) {
      // A file that changes under a run can break it, and then the next run is on its way.
      if (isSuperseded() || this.isInterrupted) return;
      const trouble = `There is no verdict: ${whyFailed(error).replace(/\.$/, "")}.`;
      this.update("trouble", { ...NO_FINDINGS, trouble, isRunning: false, isGreen: false });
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
    this.busy?.interrupt();
  }

  /** Another folder has taken the attempt's place, and the old one's past is not its own. */
  startOver(): void {
    this.interrupt();
    this.logbook = new Logbook(this.attempt.absolute, this.options.journal);
    this.hasGraded = false;
    this.state = this.firstState();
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

  private firstState(): WatchState {
    const { path, absolute } = this.attempt;
    return {
      path,
      entries: this.logbook.entries,
      minutes: rememberedIn(absolute).minutes,
      isRunning: true,
      isGreen: false,
      isPartial: false,
      notes: [],
      ...NO_FINDINGS,
    };
  }

  private update(change: StageChange, parts: Partial<WatchState>): void {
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

  private async runSpec(forgotten: Partial<WatchState>): Promise<Verdict | undefined> {
    const { attempt, options } = this;
    const verdict = await this.inSandbox(this.sandboxes.spec, (sandbox) =>
      check(attempt, options.check, sandbox),
    );
    if (!verdict) return undefined;
    this.update("verdict", {
      ...forgotten,
      verdict,
      regressed: regressedIn(verdict, this.logbook.entries),
      isGreen: this.state.isGreen && verdict.outcome === "passed",
      isPartial: isPartial(verdict, attempt.absolute, options.check),
    });
    return verdict;
  }

  private async runTests(forgotten: Partial<WatchState>): Promise<void> {
    const own = await this.inSandbox(this.sandboxes.tests, (sandbox) =>
      runOwnTests(this.attempt, this.flags, sandbox),
    );
    if (own)
      this.update("tests", { ...forgotten, own, isGreen: this.state.isGreen && isClean(own) });
  }

  private async settle(
    verdict: Verdict,
    recordRun: RunRecorder,
    isSuperseded: () => boolean,
  ): Promise<void> {
    const { logbook } = this;
    const { own, isPartial: partial } = this.state;
    const run = recordRun({ verdict, seed: this.options.check.seed, own, partial });
    if (isGreen(run) && !isSuperseded()) await this.gradeOnce();
    if (logbook !== this.logbook) return;
    const note = logbook.note ?? logbook.codeNote;
    if (note) this.addNote(note);
    this.update("settled", {
      entries: logbook.entries,
      isRunning: isSuperseded(),
      isGreen: isGreen(run),
      minutes: rememberedIn(this.attempt.absolute).minutes,
      debrief: isGreen(run) ? this.debrief() : this.state.debrief,
    });
    if (this.options.typeNotes && !isSuperseded()) this.types.request();
  }

  /** A debrief tells the grade. It takes too long to work out at every save. */
  private async gradeOnce(): Promise<void> {
    const { own, verdict } = this.state;
    if (this.hasGraded || own?.status !== "green" || verdict?.twist || !this.debrief()) return;
    const grade = await this.inSandbox(this.sandboxes.tests, (sandbox) =>
      gradeTests(this.attempt, this.flags, sandbox),
    );
    this.hasGraded = grade !== undefined;
    if (grade && !grade.problem) this.logbook.add(gradeEntry(grade));
  }

  private debrief(): Debrief | undefined {
    const { path, absolute } = this.attempt;
    const summary = summaryOf(path, this.logbook.entries, rememberedIn(absolute));
    // Code that was green before this watch began to time it has no climb to tell of.
    if (!this.logbook.hasPast && summary.green?.runs === 1) return undefined;
    return debriefOf(summary, attemptsBeside(absolute), this.options.cwd);
  }
}
