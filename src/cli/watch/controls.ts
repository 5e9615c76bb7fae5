import { firstFailedStage } from "../../check/verdict";
import type { Session } from "../../practice/watch/session";
import { hidesFailure } from "../../practice/watch/watch-state";
import type { HintLevel } from "../../report/check/failure-text";
import type { WatchView } from "../../report/watch/watch-text";
import type { Display, Occasion } from "./display";

/** Keeps what the learner has asked to see, and shows the session so. */
export class Controls {
  private asked: WatchView;
  private failing?: string;

  /** @param asksForFailure whether the flags ask for what a drill would hide */
  constructor(
    private readonly session: Session,
    private readonly display: Display,
    private readonly flagged: WatchView,
    private readonly asksForFailure: boolean,
    private readonly seekLine: () => void,
  ) {
    this.asked = flagged;
  }

  get view(): WatchView {
    return hidesFailure(this.session.state) ? { ...this.asked, showsLadder: false } : this.asked;
  }

  show(occasion: Occasion): void {
    const { session } = this;
    const { verdict } = session.state;
    // A hint is asked for one stage: the next gets its chance to be solved without.
    if (occasion === "verdict" && verdict && ["passed", "failed"].includes(verdict.outcome)) {
      const failing = firstFailedStage(verdict)?.id;
      if (failing !== this.failing) this.asked = { ...this.asked, hint: this.flagged.hint };
      this.failing = failing;
      if (this.asksForFailure && hidesFailure(session.state)) session.recordHint(this.asked.hint);
    }
    const { showsLadder, hint } = this.view;
    const mayShowHint = ["settled", "view", "hint"].includes(occasion) && showsLadder;
    if (mayShowHint && hint > 0) session.recordHint(hint);
    this.display.show(occasion, session.state, this.view);
    if (mayShowHint && hint > 0) this.seekLine();
  }

  /** A drill's failure; the question and the line; the edit or a general tip; and then no hint. */
  nextHint(): void {
    const { hint, showsLadder } = this.asked;
    if (this.session.state.verdict?.outcome !== "failed") return;
    if (hidesFailure(this.session.state)) return this.reveal();
    const level = (showsLadder ? (hint + 1) % 3 : hint || 1) as HintLevel;
    this.asked = { ...this.asked, hint: level, showsLadder: true };
    this.show(showsLadder ? "hint" : "view");
  }

  toggleAll(): void {
    this.asked = { ...this.asked, all: !this.asked.all };
    this.show("view");
  }

  toggleLadder(): void {
    if (!this.asked.tdd || hidesFailure(this.session.state)) return;
    this.asked = { ...this.asked, showsLadder: !this.asked.showsLadder };
    this.show("view");
  }

  private reveal(): void {
    this.session.recordHint(0);
    this.asked = { ...this.asked, showsLadder: true };
    this.show("view");
  }
}
