import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let root: string | undefined;

/** A program that is only just ending may still hold a file. Then the folder goes at exit. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Nothing in it is the learner's.
  }
}

/** A new, empty folder, which is removed at exit if not before. */
export function temporaryFolder(): string {
  if (!root) {
    const made = (root = realpathSync(mkdtempSync(join(tmpdir(), "bowling-kata-"))));
    process.once("exit", () => removeFolder(made));
  }
  return mkdtempSync(join(root, "attempt-"));
}
