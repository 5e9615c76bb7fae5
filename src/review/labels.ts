import { resolve, sep } from "node:path";
import type { AttemptPath } from "../attempt/layout";

/** What an attempt is called on the page. */
export interface Named {
  readonly label: string;
  /** Its name in a link, which must not change when someone else is added to the room. */
  readonly link: string;
}

/** The names in each attempt's path, without the folders that all of them are in. */
export function ownPartsOf(attempts: readonly AttemptPath[], cwd: string): string[][] {
  const parts = attempts.map(({ path }) => resolve(cwd, path).split(sep));
  let shared = 0;
  while (parts.every((each) => shared < each.length - 1 && each[shared] === parts[0][shared]))
    shared++;
  return parts.map((each) => each.slice(shared));
}

/** A label is the end of a path: two names at most, if that tells all of them apart. */
export function labelsFor(attempts: readonly AttemptPath[], cwd: string): Named[] {
  const parts = ownPartsOf(attempts, cwd);
  const short = parts.map((each) => each.slice(-2).join("/"));
  const labels = new Set(short).size === short.length ? short : parts.map((each) => each.join("/"));
  return labels.map((label, index) => {
    // A namesake may yet hand in, so a link has the classroom's number from the start.
    const suffix = attempts[index].id ? `_${attempts[index].id}` : "";
    return { label, link: label.endsWith(suffix) ? label : label + suffix };
  });
}
