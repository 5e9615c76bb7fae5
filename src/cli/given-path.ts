import type { Stats } from "node:fs";
import { dirname, resolve } from "node:path";
import { statOf } from "../attempt/entries";
import { UsageError } from "../attempt/errors";
import { nearestPath } from "../languages/find-attempts";

/**
 * What is at a path that the user typed.
 * @param opening how the refusal starts
 * @throws UsageError if nothing is
 */
export function statOfGiven(path: string, cwd: string, opening: string = "There"): Stats {
  const stats = statOf(resolve(cwd, path));
  if (stats) return stats;
  const guess = nearestPath(path, cwd);
  throw new UsageError(
    `${opening} is no file or folder at ${path}.${guess ? ` Did you mean ${guess}?` : ""}`,
  );
}

/** The folder that a typed path is, or that its file lies in. */
export function folderOfGiven(path: string, cwd: string): string {
  const absolute = resolve(cwd, path);
  return statOfGiven(path, cwd).isDirectory() ? absolute : dirname(absolute);
}
