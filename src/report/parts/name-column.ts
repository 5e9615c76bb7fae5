// The first column of a table of attempts.
import { dirname } from "node:path";
import stringWidth from "string-width";
import { plain } from "./ink";

const NARROWEST_NAME = 8;
const LONG_PATH = 30;

export function nameWidthFor(names: readonly string[], room: number): number {
  const longest = Math.max(...names.map((name) => stringWidth(plain(name))));
  return Math.min(longest, Math.max(NARROWEST_NAME, room));
}

/** A long name loses its middle: it may differ from its neighbours at either end. */
export function fitted(name: string, width: number): string {
  const letters = [...plain(name).normalize()];
  let kept = letters.join("");
  for (let half = Math.floor(width / 2); stringWidth(kept) > width; half--)
    kept = `${letters.slice(0, half).join("")}…${letters.slice(1 - half).join("")}`;
  return kept + " ".repeat(width - stringWidth(kept));
}

/** Where paths are long, the folder that holds them all is said once, and left out of each. */
export function sharedFolderOf(attempts: readonly { path: string }[]): string {
  const paths = attempts.map(({ path }) => path);
  const folder = paths[0].slice(0, dirname(paths[0]).length + 1);
  const isShared = /[\\/]$/.test(folder) && paths.every((path) => path.startsWith(folder));
  return isShared && paths.some(({ length }) => length > LONG_PATH) ? folder : "";
}
