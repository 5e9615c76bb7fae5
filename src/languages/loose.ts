// Attempts that are single files, side by side in one folder.
import { basename, dirname, parse } from "node:path";
import { entriesOf, statOf } from "../attempt/entries";
import { glanceOrNone } from "../attempt/read-text";
import { isOwnSource } from "./locate";

/** With `each`, every source file beside a loose attempt is someone's too, asked for or not. */
export function looseAmong(attempts: readonly string[], each: boolean): string[] {
  const files = attempts.filter((path) => statOf(path)?.isFile());
  const folders = each ? [...new Set(files.map((file) => dirname(file)))] : [];
  const beside = folders
    .flatMap(entriesOf)
    .filter(({ path, isFolder }) => !isFolder && isOwnSource(path));
  return [...new Set([...files, ...beside.map(({ path }) => path)])];
}

/** "./frame.js" in quotes, or the name of a module after `from` or `import`. */
const IMPORT = /["']\.\/([^"'\n/]+)["']|^(?:from|import) \.?(\w+)/gm;

/** An import by name still holds, since the file may be its author's own helper. But it is never silent. */
export function notesOnImports(attempts: readonly string[], loose: readonly string[]): string[] {
  if (loose.length < 2) return [];
  return attempts
    .filter((attempt) => loose.includes(attempt))
    .flatMap((attempt) => {
      const imports = [...glanceOrNone(attempt).matchAll(IMPORT)];
      const stems = imports.map(([, path, module]) => module ?? parse(path).name);
      return loose
        .filter((other) => other !== attempt && dirname(other) === dirname(attempt))
        .filter((other) => stems.includes(parse(other).name))
        .map(
          (other) =>
            `${basename(attempt)} imports ${basename(other)}, which is an attempt too, so its verdict rests on both. If they are one person's, put them in a folder.`,
        );
    });
}
