import { relative } from "node:path";
import { foldersIn, katasFolder, practisedAmong } from "../practice/katas";
import { UsageError } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import { pageFor, tell, type Terminal } from "./terminal";

const MOST_LISTED = 10;

/** A path as the user would type it. */
export const typedPath = ({ cwd }: Terminal, absolute: string): string =>
  relative(cwd, absolute) || ".";

/**
 * The attempt last made by `new`, for a command given no PATH. It says which that is.
 * @throws UsageError if there is none
 */
export function defaultAttempt(terminal: Terminal): AttemptPath {
  const folders = foldersIn(katasFolder(terminal.cwd));
  const absolute = practisedAmong(folders).at(-1)?.folder;
  if (absolute) {
    const path = typedPath(terminal, absolute);
    tell(terminal, `Taking ${path}, the attempt last made by new.`);
    return { path, absolute };
  }
  const listed = folders.slice(0, MOST_LISTED).map((folder) => `  ${typedPath(terminal, folder)}`);
  const more = folders.length > MOST_LISTED ? [`  … and ${folders.length - MOST_LISTED} more`] : [];
  throw new UsageError(
    [
      `No attempt here was made by new. Give the path of an attempt${listed.length > 0 ? ":" : "."}`,
      ...listed,
      ...more,
      "Or start one:",
      `  ${pageFor(terminal, terminal.stderr).command("new")}`,
    ].join("\n"),
  );
}
