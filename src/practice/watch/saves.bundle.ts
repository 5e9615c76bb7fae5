// A bundle of its own, so that no other command pays for chokidar.
import { basename, dirname, relative, sep } from "node:path";
import { watch, type FSWatcher } from "chokidar";
import { whyFailed } from "../../attempt/errors";
import { isForeignFolder } from "../../attempt/folder-roles";
import { statOf } from "../../attempt/entries";
import { isPassedOver } from "../../attempt/walk";
import { isCode } from "../../languages/locate";

const POLL_MS = 100;
/** Long enough to take "save all" as one save. */
const SETTLE_MS = 4;

interface SaveListener {
  onSave(): void;
  /** Another folder has taken the place of the watched one. A save follows. */
  onReplaced(): void;
  onNote(note: string): void;
}

/** The journal is neither, so writing it never starts a run. Nor do editors' swap files. */
const matters = (name: string): boolean => isCode(name) || /\.(json|feature)$/i.test(name);

/** A file system may give a new folder the number of one just removed, but not its birth too. */
function identityOf(folder: string): string | undefined {
  const stats = statOf(folder);
  return stats && `${stats.ino} ${stats.birthtimeMs}`;
}

/**
 * Calls back when a file of the attempt is saved, made or deleted.
 * @returns once no save can be missed, a way to stop
 */
export async function watchSaves(
  attempt: string,
  poll: boolean,
  listener: SaveListener,
): Promise<() => Promise<void>> {
  const isFile = statOf(attempt)?.isFile();
  const folder = isFile ? dirname(attempt) : attempt;
  const isForeign = (path: string): boolean => {
    const names = relative(folder, path).split(sep);
    return names[0] !== ".." && names.some(isForeignFolder);
  };
  let timer: NodeJS.Timeout | undefined;
  let watcher: FSWatcher;

  const saved = (): void => {
    clearTimeout(timer);
    timer = setTimeout(listener.onSave, SETTLE_MS);
  };
  const start = (polling: boolean): Promise<void> =>
    new Promise((ready) => {
      const started = watch(folder, {
        ...(polling && { backend: "polling", pollingInterval: POLL_MS }),
        ignoreInitial: true,
        ignorePermissionErrors: true,
        // A lone file may sit at the top of a great deal that has nothing to do with it.
        depth: isFile ? 1 : undefined,
        ignored: (path, stats) =>
          isForeign(path) ||
          (stats?.isFile() ? !matters(basename(path)) : path !== folder && isPassedOver(path)),
      });
      watcher = started;
      started.on("all", saved).on("ready", ready);
      started.on("error", (error) => {
        if (watcher !== started) return;
        if (polling) return listener.onNote(`A save may be missed: ${whyFailed(error)}.`);
        listener.onNote(`Polling for saves, as the system can't report them: ${whyFailed(error)}.`);
        void started.close();
        void start(true).then(ready).then(saved);
      });
    });

  // The system goes on reporting on a folder that was moved away, and not on its successor.
  let identity = identityOf(folder);
  const lookout = setInterval(() => {
    const present = identityOf(folder);
    if (present === identity) return;
    identity = present;
    if (present === undefined) return saved();
    listener.onReplaced();
    void watcher.close();
    void start(poll).then(saved);
  }, POLL_MS);

  await start(poll);
  return () => (clearInterval(lookout), clearTimeout(timer), watcher.close());
}
