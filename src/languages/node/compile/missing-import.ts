import { basename, dirname } from "node:path";
import { entriesOf } from "../../../attempt/entries";
import {
  Unloadable,
  advise,
  describePlace,
  didYouMean,
  type Advice,
} from "../../../attempt/errors";
import { relativeTo } from "../../../attempt/layout";
import { placeOfImport } from "../source-lines";
import { isRelative } from "./resolve-import";

const PACKAGE_NAME = /^(@[\w.-]+\/)?[\w.][\w.-]*/;

/** "lodash" for "lodash/sum". A path, or an alias such as "@/frame", is of no package. */
export const packageOf = (name: string): string | undefined =>
  isRelative(name) ? undefined : PACKAGE_NAME.exec(name)?.[0];

/** Why an import leads nowhere, and what to do about it. */
export function missingImport(
  name: string,
  { absolute, text }: { absolute: string; text: string },
  folder: string,
): Unloadable {
  const place = placeOfImport(name, { file: relativeTo(folder, absolute), text });
  const imports = (what: string, advice: Advice[] = []): Unloadable =>
    new Unloadable(`${describePlace(place)} imports ${what}`, advice, place);

  if (isRelative(name)) {
    const beside = entriesOf(dirname(absolute)).map((entry) => entry.name.replace(/\.\w+$/, ""));
    return imports(
      `"${name}", but there is no such source file.${didYouMean(basename(name), beside)}`,
    );
  }
  const packageName = packageOf(name);
  if (!packageName)
    return imports(`"${name}", but no "paths" entry of a tsconfig.json leads to such a file.`);
  return imports(`the package "${name}", which is not installed.`, [
    advise("Take the import out, or run this in the attempt's folder:"),
    { kind: "code", code: `npm install ${packageName}` },
  ]);
}
