import { join } from "node:path";
import { run } from "./run";
import { folderWith } from "./scratch";

/** Runs `new` in an empty folder. */
export async function made(...args: string[]) {
  const cwd = folderWith();
  const { stdout } = await run(["new", ...args], { cwd });
  return { cwd, stdout, folder: join(cwd, "katas", "attempt-1") };
}
