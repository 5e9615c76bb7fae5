// A program may start others, as a shell or a build tool does. They are weighed and ended as one.
import { execFile, spawn, type ChildProcessWithoutNullStreams } from "node:child_process";

const IS_WINDOWS = process.platform === "win32";

export interface Launch {
  /** With no `args`, this is a line for the system's shell. */
  readonly command: string;
  readonly args?: readonly string[];
  readonly folder: string;
  /** Beside those of the harness itself. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export interface ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  /** Zero where that can't be told: on Windows, or with no `ps`. */
  megabytes(): Promise<number>;
  kill(): void;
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

const megabytesOf = (group: number): Promise<number> =>
  new Promise((resolve) => {
    execFile("ps", ["-o", "rss=", "-g", String(group)], (_error, kilobytes) =>
      resolve(kilobytes.split("\n").reduce((sum, each) => sum + Number(each), 0) / 1024),
    );
  });

export function startTree({ command, args, folder, env }: Launch): ProcessTree {
  const options = {
    cwd: folder,
    env: { ...process.env, ...env },
    shell: !args,
    detached: !IS_WINDOWS,
    windowsHide: true,
  };
  const root = spawn(command, args ?? [], options);
  const { pid } = root;
  const unknown = async (): Promise<number> => 0;
  if (pid === undefined) return { root, megabytes: unknown, kill: () => undefined };
  if (!IS_WINDOWS) return { root, megabytes: () => megabytesOf(pid), kill: startKeeper(pid) };
  const kill = (): void => {
    if (root.exitCode === null) execFile("taskkill", ["/pid", `${pid}`, "/t", "/f"], () => {});
  };
  return { root, megabytes: unknown, kill };
}
