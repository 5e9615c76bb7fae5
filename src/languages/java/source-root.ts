import { basename, dirname } from "node:path";
import type { FileKind } from "../../attempt/file-kind";
import type { Layout } from "../../attempt/layout";
import { glanceAt } from "../../attempt/read-text";
import { filesOfKind, walkOrNone } from "../../attempt/walk";

/** For src/club/lane/Game.java in the package club.lane, that is src/club. */
function topPackageOf(file: string): string | undefined {
  const names = /^\s*package\s+([\w.]+)\s*;/m.exec(glanceAt(file))?.[1].split(".") ?? [];
  let top = file;
  for (const name of names.toReversed()) {
    top = dirname(top);
    if (basename(top) !== name) return undefined;
  }
  return names.length > 0 ? top : undefined;
}

/**
 * The attempt's sources, and the packages around it where the path given lies within one.
 * Of two classes with one name javac keeps the first, so the entries lead.
 */
export function filesToCompile({ folder, entries, sources }: Layout, kind: FileKind): string[] {
  const tops = new Set(entries.flatMap((file) => topPackageOf(file) ?? []));
  const around = [...tops]
    .filter((top) => folder.startsWith(top))
    .flatMap((top) => filesOfKind(walkOrNone(top), kind).sources);
  return [...new Set([...entries, ...sources, ...around])];
}
