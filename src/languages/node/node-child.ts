import { spawn, type ChildProcess } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUNDLE_LOADER, PACKAGE_ROOT } from "../package-root";
import type { Program } from "./program";
import type { Incident, Request, Response, ChildStop } from "./protocol";
import type { Kept, Sandbox } from "../sandbox";
import type { Batch } from "../script";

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
    permission,
    "--allow-fs-read=*",
    "--allow-worker",
    "--no-warnings",
    `--test-reporter=${pathToFileURL(join(PACKAGE_ROOT, "dist", "node-test-reporter.js"))}`,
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
  private readonly batches = new Map<string, Batch>();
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

  /** The batch, or its name if the process has it already. */
  toSend(batch: Batch): Batch | string {
    if (batch.name === undefined) return batch;
    if (this.batches.get(batch.name) === batch) return batch.name;
    this.batches.set(batch.name, batch);
    return batch;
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
export class NodeChild implements Kept {
  /** The first incident of each kind since `begin`. */
  readonly incidents = new Map<Incident["kind"], Incident>();
  // Started at once, so that it boots while the attempt is compiled.
  private child = new Child();
  /** The one before, which may still be at its last requests. */
  private retired?: Child;

  constructor(private readonly sandbox: Sandbox) {}

  begin(): void {
    if (this.child.isTainted) this.end("discarded");
    this.incidents.clear();
  }

  /** @throws ChildStopped if the child ends first, as do all requests queued behind the one that ended it */
  async run<Output>(job: string, program: Program, input: unknown, batch?: Batch): Promise<Output> {
    const { timeUp, patienceMs } = this.sandbox;
    if (timeUp.aborted) throw new ChildStopped(stopFor("overtime"));
    // A new process frees what a scorer has kept, as one that lists all its games does.
    if (this.child.isBloated && !this.retired?.isAlive)
      [this.retired, this.child] = [this.child, new Child()];
    if (!this.child.isAlive) this.child = new Child();
    const { child } = this;
    const isNew = child.program !== program;
    child.program = program;
    const response = await child.send({
      job,
      input,
      patienceMs,
      program: isNew ? program : undefined,
      batch: batch && child.toSend(batch),
    });
    child.isTainted ||= response.tainted || response.error !== undefined;
    for (const incident of response.incidents) {
      if (!this.incidents.has(incident.kind)) this.incidents.set(incident.kind, incident);
    }
    if (response.error) throw Object.assign(new Error(), response.error);
    return response.output as Output;
  }

  /** Ends the child. The next request gets a new one. */
  end(why: Parameters<Kept["end"]>[0]): void {
    const error =
      why === "closed"
        ? new Error("The sandbox was closed.")
        : new ChildStopped(stopFor(why === "overtime" ? why : "crash"));
    this.retired?.end(error);
    this.child.end(error);
  }
}
