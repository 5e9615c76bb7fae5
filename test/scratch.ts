import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const ROOT = join(__dirname, "..");
export const BIN = join(ROOT, "bin", "bowling-kata.js");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "bowling-kata-")));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder holding these files. It is removed when the tests end. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(scratch, "a"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built command in a process of its own. */
export function runProcess(args: string[], { cwd = ROOT, env = {}, input = "", bin = BIN } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
  });
  return { status, stdout, stderr };
}

/** Wrapped text as one line, so that a test need not know where the lines break. */
export const unwrapped = (text: string) => text.replace(/\s+/g, " ");
