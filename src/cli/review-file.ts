import {
  accessSync,
  constants,
  lstatSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { PAGE_START } from "../report/review/page-start";
import { UsageError, whyFailed } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import { statOf } from "../attempt/entries";

const cannotWrite = (out: string, why: string): UsageError =>
  new UsageError(`The page can't be written to ${out}: ${why}. Give another place with --out.`);

/** What is in the way at this path. An earlier review's page is not, and nor is an empty file. */
function obstacleAt(file: string): string | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isDirectory()) return "that is a folder, not a file";
  const isOurs =
    stats.isFile() && (stats.size === 0 || readFileSync(file, "latin1").startsWith(PAGE_START));
  return isOurs ? undefined : "that file is not a review page, and is left alone";
}

/**
 * The full path of the page.
 * @throws UsageError if it can't be written there without touching someone's work
 */
export function placeForPage(out: string, cwd: string, attempts: readonly AttemptPath[]): string {
  const typed = resolve(cwd, out);
  if (!statOf(dirname(typed))?.isDirectory())
    throw cannotWrite(out, `there is no folder ${dirname(out)}`);
  let obstacle: string | undefined;
  try {
    const file = join(realpathSync.native(dirname(typed)), basename(typed));
    const owner = attempts.find(
      ({ absolute }) => statOf(absolute) && file.startsWith(realpathSync.native(absolute) + sep),
    );
    obstacle = owner ? `that is inside the attempt "${owner.path}"` : obstacleAt(file);
    if (!obstacle) accessSync(statOf(file) ? file : dirname(file), constants.W_OK);
  } catch (error) {
    obstacle = whyFailed(error);
  }
  if (obstacle) throw cannotWrite(out, obstacle);
  return typed;
}

/** @throws UsageError */
export function writePage(file: string, out: string, html: string): void {
  try {
    writeFileSync(file, html);
  } catch (error) {
    throw cannotWrite(out, whyFailed(error));
  }
}
