import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "../package-root";
import type { Launch } from "./process-tree";

const LONGEST_MS = 20_000;
const NOTHING = { stdout: "", stderr: "" };

/**
 * What an installed program says of itself, such as its version. Nothing, if it is missing or fails.
 * @param cwd not the user's folder, since Windows would look for the program there first
 */
export function askTool(
  [name, ...args]: readonly string[],
  env: Launch["env"],
  cwd: string = PACKAGE_ROOT,
): Promise<{ stdout: string; stderr: string }> {
  const options = { cwd, env: { ...process.env, ...env }, timeout: LONGEST_MS, windowsHide: true };
  return promisify(execFile)(name, args, options).catch(() => NOTHING);
}
