import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** A command, and how to tell that it did its work. */
export interface Command {
  /** Node, unless it is given. */
  readonly program?: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly exitCode: number;
  readonly output: RegExp;
}

const QUIET_MS = 700;
const PATIENCE_MS = 30_000;

const start = ({
  program = process.execPath,
  args,
  cwd,
}: Omit<Command, "exitCode">): ChildProcess =>
  spawn(program, args, {
    cwd,
    env: { ...process.env, NO_COLOR: "1" },
    stdio: ["pipe", "pipe", "ignore"],
  });

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Milliseconds from start to exit. A run that went wrong is an error, never a quick time. */
export async function timeRun(command: Command, onStart?: (pid: number) => void): Promise<number> {
  const started = performance.now();
  const child = start(command);
  onStart?.(child.pid!);
  let output = "";
  child.stdout!.on("data", (chunk) => (output += chunk));
  const [code] = await once(child, "close");
  const elapsed = performance.now() - started;
  if (code === command.exitCode && command.output.test(output)) return elapsed;
  throw new Error(`${command.args.join(" ")} exited with ${code}:\n${output.slice(0, 2000)}`);
}

/** Megabytes resident in a process and all below it. It needs `ps`, which Windows lacks. */
function residentMb(root: number): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const below = (pid: number): number =>
    rows.reduce(
      (total, [own, parent, kb]) => total + (own === pid ? kb : parent === pid ? below(own) : 0),
      0,
    );
  return below(root) / 1024;
}

export async function timeRunWithMemory(
  command: Command,
): Promise<{ ms: number; peakMb?: number }> {
  if (process.platform === "win32") return { ms: await timeRun(command) };
  let peakMb = 0;
  let sampler: NodeJS.Timeout | undefined;
  const ms = await timeRun(command, (pid) => {
    sampler = setInterval(() => (peakMb = Math.max(peakMb, residentMb(pid))), 500);
  }).finally(() => clearInterval(sampler));
  return { ms, peakMb };
}

/** Milliseconds from each save to the watcher's next result. */
export async function timeSaves(
  watcher: Omit<Command, "exitCode">,
  save: () => void,
  saves: number,
): Promise<number[]> {
  const child = start(watcher);
  let output = "";
  child.stdout!.on("data", (chunk) => (output += chunk));
  const result = async (): Promise<void> => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!watcher.output.test(output)) await once(child.stdout!, "data", { signal });
  };
  try {
    await result();
    const times: number[] = [];
    for (let round = 0; round <= saves; round++) {
      // What follows a result, such as a type check, is over before a person saves again.
      await sleep(round === 0 ? 5 * QUIET_MS : QUIET_MS);
      output = "";
      const saved = performance.now();
      save();
      await result();
      if (round > 0) times.push(performance.now() - saved);
    }
    return times;
  } finally {
    child.kill();
    await once(child, "close");
  }
}
