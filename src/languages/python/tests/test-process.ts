// One process of run_tests.py, in a throwaway copy. It loads the tests once, and runs them on request.
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Copy } from "../../../attempt/copy";
import { noUsage, type ScorerUse } from "../../../stand-ins/usage";
import { setDeadline } from "../../deadline";
import { PACKAGE_ROOT } from "../../package-root";
import { describeStatus } from "../../process/endings";
import { startTree, type ProcessTree, type TreeEnding } from "../../process/process-tree";
import type { Sandbox } from "../../sandbox";
import { NEVER_FINISHED, usedOver } from "../../stop-words";
import { PYTHON_ENV } from "../find-python";
import type { At, Ended, Job, Loaded, TestEvent } from "./protocol";
import type { StandInRun } from "./stand-in-run";

const HERE = join(PACKAGE_ROOT, "src", "languages", "python", "tests");
const MEGABYTES = 640;
/** Importing a library may take a while. */
const TESTS_TO_A_LOADING = 3;

export class ProcessStopped extends Error {
  constructor(
    readonly reason: "endless" | "ended" | "overtime",
    /** Completes "The test …". */
    readonly what: string,
    readonly test?: number,
    readonly at?: At,
  ) {
    super(what);
  }
}

function inWords(ending: TreeEnding): string {
  if (ending.reason === "memory") return usedOver(MEGABYTES);
  if (ending.reason === "unstartable") return `could not be started: ${ending.why}`;
  return `ended Python with ${describeStatus(ending.status)}`;
}

export type Ran = ReadonlyMap<number, Ended & { readonly usage: ScorerUse }>;

export class TestProcess {
  loaded?: Loaded;
  stopped?: ProcessStopped;
  private readonly tree: ProcessTree;
  private readonly timeUp: AbortSignal;
  private standIn?: StandInRun;
  private loadingUsage = noUsage();
  private ran = new Map<number, Ended & { usage: ScorerUse }>();
  private test?: number;
  private busyAt?: At;
  private waiting?: { resolve(): void; reject(stop: ProcessStopped): void };
  private liftDeadline?: () => void;

  constructor(
    python: string,
    private readonly copy: Copy,
    private readonly job: Job,
    private readonly sandbox: Sandbox,
  ) {
    const launch = {
      command: python,
      args: ["-B", "-X", "utf8", join(HERE, "run_tests.py")],
      folder: copy.folder,
      env: {
        ...PYTHON_ENV,
        ...copy.env,
        // Sets keep one order, so that the same files get the same grade.
        PYTHONHASHSEED: "0",
        PYTHONPATH: [HERE, process.env.PYTHONPATH].filter(Boolean).join(delimiter),
      },
    };
    this.tree = startTree(launch, MEGABYTES, (ending) => this.stop("ended", inWords(ending)));
    const { root } = this.tree;
    root.stderr.resume();
    createInterface({ input: root.stdout }).on("line", (line) => this.hear(line));
    this.timeUp = sandbox.timeUp;
    this.timeUp.addEventListener("abort", this.close);
    if (this.timeUp.aborted) this.close();
  }

  /** @throws ProcessStopped */
  async run(omit: readonly number[], standIn?: StandInRun): Promise<Ran> {
    [this.standIn, this.ran] = [standIn, new Map()];
    if (!this.loaded) await this.request(this.job);
    await this.request({ omit, luck: standIn && (standIn.swap.luck ?? 0) });
    return this.ran;
  }

  readonly close = (): void => this.stop("overtime", "was ended");

  private request(message: object): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.stopped) return reject(this.stopped);
      this.waiting = { resolve, reject };
      this.send(message);
      this.allowTime();
    });
  }

  private send(message: object): void {
    this.tree.root.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private allowTime(): void {
    this.liftDeadline?.();
    this.busyAt = undefined;
    const seconds = (this.sandbox.patienceMs / 1000) * (this.loaded ? 1 : TESTS_TO_A_LOADING);
    if (this.waiting)
      this.liftDeadline = setDeadline(seconds, () => this.stop("endless", NEVER_FINISHED));
  }

  private hear(line: string): void {
    if (this.stopped) return;
    const [mark, text] = [line[0], line.slice(1)];
    if (mark === "?") this.send(this.standIn!.answer(text));
    else if (mark === "!") this.standIn!.answer(text);
    // Anything else was printed as Python started.
    else if (line.startsWith(' {"event"')) this.follow(JSON.parse(text));
  }

  private follow(event: TestEvent): void {
    if (event.event === "busy" && event.at) {
      this.busyAt = event.at;
      return;
    }
    if (event.event === "begin") {
      this.test = event.number;
      this.send(this.standIn?.begin(event.number) ?? []);
    } else if (event.event === "end") {
      const usage = this.standIn?.end(event.number) ?? noUsage();
      // It may be using a game that was played as its file was imported.
      if (usage.called) usage.open ??= this.loadingUsage.open;
      this.ran.set(event.number, { ...event, usage });
      this.test = undefined;
    } else if (event.event !== "busy") {
      if (event.event === "loaded")
        [this.loaded, this.loadingUsage] = [event, this.standIn?.end() ?? noUsage()];
      this.waiting?.resolve();
      this.waiting = undefined;
    }
    this.allowTime();
  }

  private stop(reason: ProcessStopped["reason"], what: string): void {
    if (this.stopped) return;
    this.stopped = new ProcessStopped(reason, what, this.test, this.busyAt);
    this.liftDeadline?.();
    this.timeUp.removeEventListener("abort", this.close);
    this.tree.close();
    this.copy.remove();
    this.waiting?.reject(this.stopped);
  }
}
