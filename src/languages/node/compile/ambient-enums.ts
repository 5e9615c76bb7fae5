import { dirname } from "node:path";
import { isTypeScript } from "../files";
import type { Layout } from "../../../attempt/layout";
import { LARGEST_FILE_BYTES, readText } from "../../../attempt/read-text";
import { entriesOf, statOf } from "../../../attempt/entries";

const DECLARED = /\bdeclare(?= const enum )/g;

/** tsc puts the values of a declared const enum into the code. esbuild needs it to be a real one. */
export const withRealEnums = (text: string): string =>
  text.replace(DECLARED, (word) => " ".repeat(word.length));

/** The .d.ts files that declare one, beside the source or in a folder of types there. */
export function ambientEnumFiles({ folder, sources }: Layout): string[] {
  const typed = sources.filter(isTypeScript);
  if (typed.length === 0) return [];
  return [...new Set([folder, ...typed.map(dirname)])]
    .flatMap(entriesOf)
    .flatMap((it) => (it.isFolder && /^@?typ(es|ings)$/.test(it.name) ? entriesOf(it.path) : it))
    .filter(({ name, isFolder }) => !isFolder && name.endsWith(".d.ts"))
    .map(({ path }) => path)
    .filter((file) => statOf(file)!.size < LARGEST_FILE_BYTES && readText(file).match(DECLARED));
}
