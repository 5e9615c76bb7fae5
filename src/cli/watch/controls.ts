import { firstFailedStage } from "../../check/verdict";
import type { Session } from "../../practice/watch/session";
import type { HintLevel } from "../../report/failure-text";
import type { WatchView } from "../../report/watch-text";
import type { Display, Occasion } from "./display";

/** Keeps what the learner has asked to see, and shows the session so. */
export class Controls {
  view: WatchView;
  private failing?: string;

  constructor(
    private readonly session: Session,
    private readonly display: Display,
    private readonly flagged: WatchView,
    private readonly seekLine: () => void,
  ) {
    this.view = flagged;
  }

  show(occasion: Occasion): void {
    const { session } = this;
    const { verdict } = session.state;
    // A hint is asked for one stage: the next gets its chance to be solved without.
    if (occasion === "verdict" && verdict && ["passed", "failed"].includes(verdict.outcome)) {
      const failing = firstFailedStage(verdict)?.id;
      if (failing !== this.failing) this.view = { ...this.view, hint: this.flagged.hint };
      this.failing = failing;
    }
    const mayShowHint = ["settled", "view", "hint"].includes(occasion) && this.view.showsLadder;
    if (mayShowHint) session.recordHint(this.view.hint);
    this.display.show(occasion, session.state, this.view);
    if (mayShowHint && this.view.hint > 0) this.seekLine();
  }

  /** The question and the line, then the edit or a general tip, then neither. */
  nextHint(): void {
    const { hint, showsLadder } = this.view;
    if (this.session.state.verdict?.outcome !== "failed") return;
    const level = (showsLadder ? (hint + 1) % 3 : hint || 1) as HintLevel;
    this.view = { ...this.view, hint: level, showsLadder: true };
    this.show(showsLadder ? "hint" : "view");
  }

  toggleAll(): void {
    this.view = { ...this.view, all: !this.view.all };
    this.show("view");
  }

  toggleLadder(): void {
    if (!this.view.tdd) return;
    this.view = { ...this.view, showsLadder: !this.view.showsLadder };
    this.show("view");
  }
}
