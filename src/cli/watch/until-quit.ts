import { statOf } from "../../attempt/entries";
import { loadBundle } from "../../languages/package-root";
import type { Reruns } from "../../practice/watch/reruns";
import type * as Saves from "../../practice/watch/saves.bundle";
import type { Terminal } from "../terminal";
import { listenForKeys, type Action } from "./keys";

const TICK_MS = 250;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** What a watch does as things happen. */
interface Watcher {
  readonly reruns: Reruns;
  /** Time has passed, or the window has changed. */
  tick(): void;
  act(action: Exclude<Action, "quit" | "run">): void;
  onReplaced?(): void;
  onNote(note: string): void;
}

/** Resolves at `q`, at a signal, or when nobody reads the output any more. */
function untilQuit({ stdin, stdout }: Terminal, { reruns, tick, act }: Watcher): Promise<void> {
  return new Promise((resolve) => {
    const ticking = setInterval(tick, TICK_MS);
    const letGo = listenForKeys(stdin, (action) => {
      if (action === "quit") quit();
      else if (action === "run") reruns.request();
      else act(action);
    });
    function quit(): void {
      clearInterval(ticking);
      letGo();
      stdout.off("resize", tick).off("error", quit);
      resolve();
    }
    // These stay: npm passes a signal on, so one Ctrl-C may arrive twice.
    for (const signal of SIGNALS) process.on(signal, quit);
    stdout.on("resize", tick).on("error", quit);
    tick();
  });
}

/** Runs now, and on every save in the folder. */
export async function watchUntilQuit(
  folder: string,
  poll: boolean,
  terminal: Terminal,
  watcher: Watcher,
): Promise<void> {
  const { reruns, onReplaced, onNote } = watcher;
  const quitting = untilQuit(terminal, watcher);
  const stopWatching = await loadBundle<typeof Saves>("saves").watchSaves(folder, poll, {
    onSave: () => reruns.request(),
    onReplaced() {
      // If the learner stands in the attempt, so do we; and no child starts in a folder that is gone.
      if (statOf(terminal.cwd)) process.chdir(terminal.cwd);
      onReplaced?.();
    },
    onNote,
  });
  reruns.request();
  await quitting;
  await Promise.all([stopWatching(), reruns.stop()]);
}
