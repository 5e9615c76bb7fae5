import { setDeadline } from "./deadline";

/** How long one call may take before it counts as endless. */
export const PATIENCE_MS = 3000;

/** What a language keeps warm from one attempt to the next, such as a child process. */
export interface Kept {
  /** Another attempt begins. */
  begin(): void;
  /** Ends whatever is running. After "discarded" and "overtime", it must serve again. */
  end(why: "overtime" | "discarded" | "closed"): void;
}

/** Where attempts run, one at a time. It keeps the deadline for every language, so there is one way to interrupt a check. */
export class Sandbox {
  patienceMs = PATIENCE_MS;
  private readonly kept = new Map<unknown, Kept>();
  private liftDeadline?: () => void;
  private overtime = new AbortController();

  /** Aborts at the deadline, or on `close`. A runner with a process of its own ends it on this. */
  get timeUp(): AbortSignal {
    return this.overtime.signal;
  }

  /** This sandbox's one object of a class, which is made on first use. */
  keep<Own extends Kept>(Kind: new (sandbox: Sandbox) => Own): Own {
    if (!this.kept.has(Kind)) this.kept.set(Kind, new Kind(this));
    return this.kept.get(Kind) as Own;
  }

  /** Readies it for an attempt, which gets this many seconds in all. */
  begin(seconds: number, patienceMs: number = PATIENCE_MS): void {
    this.patienceMs = patienceMs;
    if (this.timeUp.aborted) this.overtime = new AbortController();
    for (const each of this.kept.values()) each.begin();
    this.allow(seconds);
  }

  /** Moves the deadline to this many seconds from now. An attempt that was ended stays ended. */
  allow(seconds: number): void {
    this.rest();
    this.liftDeadline = setDeadline(seconds, () => this.interrupt());
  }

  /** Ends the attempt at hand, as if its time were up. */
  interrupt(): void {
    this.rest();
    this.end("overtime");
  }

  /** Lifts the deadline, so that what is idle stays warm for the next attempt. */
  rest(): void {
    this.liftDeadline?.();
  }

  /** Drops what is kept warm, which a failure may have left in the middle of a job. */
  discard(): void {
    for (const each of this.kept.values()) each.end("discarded");
  }

  close(): void {
    this.rest();
    this.end("closed");
  }

  private end(why: "overtime" | "closed"): void {
    this.overtime.abort();
    for (const each of this.kept.values()) each.end(why);
  }
}

export async function withSandbox<Result>(
  use: (sandbox: Sandbox) => Promise<Result>,
): Promise<Result> {
  const sandbox = new Sandbox();
  try {
    return await use(sandbox);
  } finally {
    sandbox.close();
  }
}
