/** A run gets this long to end by itself, which keeps its child process warm. */
const GRACE_MS = 500;
const NUDGE_MS = 25;

export interface Rerunnable {
  /** Must not reject. */
  run(isSuperseded: () => boolean): Promise<void>;
  /** Work on the last run's verdict, which any new run cuts short. Must not reject. */
  followUp(): Promise<void>;
  /** Hurries the run to its end. Called again and again until it gets there. */
  interrupt(): void;
}

/** One run at a time, and always one that starts after the last request. */
export class Reruns {
  private running?: Promise<void>;
  private isWanted = false;
  private isFollowUpWanted = false;
  private isStopped = false;

  constructor(private readonly task: Rerunnable) {}

  request(): void {
    if (this.isStopped) return;
    this.isWanted = true;
    this.running ??= this.drain();
  }

  /** It starts once no run is under way or wanted. */
  requestFollowUp(): void {
    if (this.isStopped) return;
    this.isFollowUpWanted = true;
    this.running ??= this.drain();
  }

  /** Resolves once the run under way has ended. No other follows. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.isWanted = this.isFollowUpWanted = false;
    await this.running;
  }

  private async drain(): Promise<void> {
    while (this.isWanted || this.isFollowUpWanted) {
      const isRun = this.isWanted;
      this.isWanted = this.isFollowUpWanted = false;
      const started = performance.now();
      const nudging = setInterval(() => {
        const isInTheWay = this.isWanted || this.isStopped;
        if (isInTheWay && performance.now() - started > GRACE_MS) this.task.interrupt();
      }, NUDGE_MS);
      await (isRun ? this.task.run(() => this.isWanted) : this.task.followUp());
      clearInterval(nudging);
    }
    this.running = undefined;
  }
}
