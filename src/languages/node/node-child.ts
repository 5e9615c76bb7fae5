import { spawn, type ChildProcess } from "node:child_process";
import { setDeadline } from "../deadline";
import { BUNDLE_LOADER } from "../package-root";
import type { Program } from "./program";
import type { Incident, Request, Response, ChildStop } from "./protocol";

/** How long one call may take before it counts as endless. */
export const PATIENCE_MS = 3000;

/** The child ended before it answered. */
export class ChildStopped extends Error {
  constructor(readonly stop: ChildStop) {
    super(`The attempt was stopped: ${stop.reason}`);
  }
}

interface Waiting {
  resolve(response: Response): void;
  reject(error: Error): void;
}

const stopFor = (reason: ChildStop["reason"]): ChildStop => ({
  reason,
  phase: "idle",
  unit: 0,
  at: 0,
});

function startProcess(): ChildProcess {
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  // No flag for V8, not even a heap limit: any of them makes Node recompile its own modules.
  const args = [
    // No writes and no processes. The one worker thread is the watchdog.
    ...[permission, "--allow-fs-read=*", "--allow-worker", "--no-warnings"],
    BUNDLE_LOADER,
    "child",
  ];
  // A bare environment starts sooner, and keeps the user's secrets and NODE_OPTIONS out.
  const { SystemRoot, LD_LIBRARY_PATH } = process.env;
  return spawn(process.execPath, args, {
    env: { SystemRoot, LD_LIBRARY_PATH },
    stdio: ["ignore", "pipe", "ignore", "ipc"],
    serialization: "advanced",
    windowsHide: true,
  });
}

/** One child process, which answers requests in order. */
class Child {
  program?: Program;
  isAlive = true;
  isTainted = false;
  isBloated = false;
  private readonly process = startProcess();
  private readonly waiting: Waiting[] = [];
  private lastWords = "";

  constructor() {
    this.process.stdout?.on(
      "data",
      (chunk) => (this.lastWords = (this.lastWords + chunk).slice(-1e5)),
    );
    this.process.on("message", (response: Response) => {
      this.waiting.shift()?.resolve(response);
      this.isBloated ||= response.isBloated;
      if (this.isBloated && this.waiting.length === 0) this.end(new Error("It was replaced."));
    });
    this.process.on("close", (code, signal) =>
      this.end(this.whyEnded(signal ?? `exit code ${code}`)),
    );
    this.process.on("error", (error) => this.end(error));
  }

  send(request: Request): Promise<Response> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      // A failed write means that the child is gone, and "close" will say why.
      this.process.send(request, () => undefined);
    });
  }

  end(error: Error): void {
    this.isAlive = false;
    this.process.kill("SIGKILL");
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }

  private whyEnded(how: string): Error {
    if (this.lastWords === "")
      return new Error(
        `The process that runs attempts did not start (${how}). See docs/setting-up.md.`,
      );
    try {
      return new ChildStopped(JSON.parse(this.lastWords.split("\n").at(-2) ?? ""));
    } catch {
      return new ChildStopped({ ...stopFor("crash"), text: how });
    }
  }
}

/** Runs learner code in a child process, and replaces the child after any accident. */
export class Sandbox {
  /** The first incident of each kind since `begin`. */
  readonly incidents = new Map<Incident["kind"], Incident>();
  // Started at once, so that it boots while the attempt is compiled.
  private child = new Child();
  /** The one before, which may still be at its last requests. */
  private retired?: Child;
  private patienceMs = PATIENCE_MS;
  private liftDeadline?: () => void;
  private overtime = new AbortController();

  /** Aborts at the deadline, or on `close`. A runner with a process of its own ends it on this. */
  get timeUp(): AbortSignal {
    return this.overtime.signal;
  }

  /** Readies it for an attempt, which gets this many seconds in all. */
  begin(seconds: number, patienceMs: number = PATIENCE_MS): void {
    if (this.child.isTainted) this.discard();
    this.incidents.clear();
    this.patienceMs = patienceMs;
    this.allow(seconds);
  }

  /** Sets the deadline anew. */
  allow(seconds: number): void {
    this.liftDeadline?.();
    if (this.timeUp.aborted) this.overtime = new AbortController();
    this.liftDeadline = setDeadline(seconds, () => {
      this.overtime.abort();
      this.end(new ChildStopped(stopFor("overtime")));
    });
  }

  /** Lifts the deadline, so that an idle child stays warm for the next attempt. */
  rest(): void {
    this.liftDeadline?.();
  }

  /** @throws ChildStopped if the child ends first, as do all requests queued behind the one that ended it */
  async run<Output>(job: string, program: Program, input: unknown): Promise<Output> {
    if (this.timeUp.aborted) throw new ChildStopped(stopFor("overtime"));
    // A new process frees what a scorer has kept, as one that lists all its games does.
    if (this.child.isBloated && !this.retired?.isAlive)
      [this.retired, this.child] = [this.child, new Child()];
    if (!this.child.isAlive) this.child = new Child();
    const { child, patienceMs } = this;
    const isNew = child.program !== program;
    child.program = program;
    const response = await child.send({
      job,
      input,
      patienceMs,
      program: isNew ? program : undefined,
    });
    child.isTainted ||= response.tainted || response.error !== undefined;
    for (const incident of response.incidents) {
      if (!this.incidents.has(incident.kind)) this.incidents.set(incident.kind, incident);
    }
    if (response.error) throw Object.assign(new Error(), response.error);
    return response.output as Output;
  }

  /** Ends the child. The next request gets a new one. */
  discard(): void {
    this.end(new ChildStopped(stopFor("crash")));
  }

  private end(error: Error): void {
    this.retired?.end(error);
    this.child.end(error);
  }

  close(): void {
    this.rest();
    this.overtime.abort();
    this.end(new Error("The sandbox was closed."));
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
