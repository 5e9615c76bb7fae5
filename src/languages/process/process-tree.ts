// A program may start others, as a shell or a build tool does. They are weighed and ended as one.
import { execFile, spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { whyFailed } from "../../attempt/errors";

const IS_WINDOWS = process.platform === "win32";
const WEIGH_MS = 250;

export interface Launch {
  /** With no `args`, this is a line for the system's shell. */
  readonly command: string;
  readonly args?: readonly string[];
  readonly folder: string;
  /** Beside those of the harness itself. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** What happened to a program that can serve no more. */
export type TreeEnding =
  | { readonly reason: "memory" }
  | { readonly reason: "exit"; readonly status: number | string }
  | { readonly reason: "unstartable"; readonly why: string };

export interface ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  /** Kills them all, and stops listening to them. */
  close(): void;
}

/**
 * Starts a shell that waits for its input to close, and then kills the group. The system closes
 * that input however we end, so not even `kill -9` on the harness leaves a loop running.
 */
function startKeeper(group: number): () => void {
  const keeper = spawn("/bin/sh", ["-c", `read _; kill -s KILL -- -${group}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  keeper.on("error", () => process.kill(-group, "SIGKILL"));
  return () => keeper.stdin?.destroy();
}

/** Zero where there is no `ps`. */
const megabytesOf = (group: number): Promise<number> =>
  new Promise((resolve) => {
    execFile("ps", ["-o", "rss=", "-g", String(group)], (_error, kilobytes) =>
      resolve(kilobytes.split("\n").reduce((sum, each) => sum + Number(each), 0) / 1024),
    );
  });

function killerOf(root: ChildProcessWithoutNullStreams): () => void {
  const { pid } = root;
  if (pid === undefined) return () => undefined;
  if (!IS_WINDOWS) return startKeeper(pid);
  return () => {
    if (root.exitCode === null) execFile("taskkill", ["/pid", `${pid}`, "/t", "/f"], () => {});
  };
}

/**
 * @param megabytes the most that they may use between them. On Windows that can't be told.
 * @param onEnding may be called more than once, and the first call has the cause
 */
export function startTree(
  { command, args, folder, env }: Launch,
  megabytes: number,
  onEnding: (ending: TreeEnding) => void,
): ProcessTree {
  const root = spawn(command, args ?? [], {
    cwd: folder,
    env: { ...process.env, ...env },
    shell: !args,
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const kill = killerOf(root);
  // A failed write means that the program is gone, and "close" will say why.
  root.stdin.on("error", () => undefined);
  root.on("error", (error) => onEnding({ reason: "unstartable", why: whyFailed(error) }));
  // What it started may hold its output open.
  root.on("exit", kill);
  root.on("close", (code, signal) => onEnding({ reason: "exit", status: code ?? signal! }));
  const scales = setInterval(async () => {
    if (IS_WINDOWS || root.pid === undefined) return;
    if ((await megabytesOf(root.pid)) > megabytes) onEnding({ reason: "memory" });
  }, WEIGH_MS);
  return {
    root,
    close() {
      clearInterval(scales);
      kill();
      for (const stream of root.stdio) stream?.destroy();
    },
  };
}
