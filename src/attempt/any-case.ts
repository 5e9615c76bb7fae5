// Some disks ignore case and others do not. Going by a folder's own list of names treats all alike.
import { dirname, relative, resolve, sep } from "node:path";
import { entriesOf, statOf } from "./entries";

function entryNamed(folder: string, wanted: string): string | undefined {
  if (!statOf(folder)?.isDirectory()) return undefined;
  const folded = (name: string): string => name.normalize().toLowerCase();
  const alike = entriesOf(folder).filter(({ name }) => folded(name) === folded(wanted));
  return (alike.find(({ name }) => name === wanted) ?? alike[0])?.path;
}

/** The file that a path from `folder` leads to, whatever its case, as the disk spells it. */
export function fileInAnyCase(folder: string, path: string): string | undefined {
  let found: string | undefined = folder;
  for (const name of relative(folder, resolve(folder, path)).split(sep))
    found &&= name === ".." ? dirname(found) : entryNamed(found, name);
  return found && statOf(found)?.isFile() ? found : undefined;
}
