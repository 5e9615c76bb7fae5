import { readFileSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { readText } from "../../attempt/read-text";
import { removeFolder, temporaryFolder } from "../../attempt/temporary";

/** Where Cucumber is to look. */
interface Sources {
  readonly cwd: string;
  readonly paths: string[];
  /** The file that one of Cucumber's URIs stands for. */
  nameOf(uri: string): string;
}

/** What a web page or a word processor puts in place of spaces and quotes. */
const asTyped = (text: string): string => text.replace(/\u00A0/g, " ").replace(/[“”]/g, '"');

/** Cucumber takes each path as a glob, and reads only UTF-8 with LF or CRLF line ends. */
function isReadAsItIs(folder: string, file: string): boolean {
  const text = readFileSync(resolve(folder, file), "utf8");
  return (
    /^\w[\w ./-]*\.feature$/.test(file) &&
    !/^\uFEFF|\0|\r(?!\n)/.test(text) &&
    text === asTyped(text)
  );
}

/** Gives Cucumber clean copies only if it needs them: a container may have nowhere to write. */
export async function withFeatureFiles<Result>(
  folder: string,
  files: readonly string[],
  use: (sources: Sources) => Promise<Result>,
): Promise<Result> {
  if (files.every((file) => isReadAsItIs(folder, file)))
    return use({ cwd: folder, paths: [...files], nameOf: (uri) => uri.replaceAll("\\", "/") });

  const cwd = temporaryFolder();
  try {
    const paths = files.map((file, index) => {
      const text = asTyped(readText(resolve(folder, file))).replace(/\r\n?/g, "\n");
      writeFileSync(join(cwd, `${index}.feature`), text);
      return `${index}.feature`;
    });
    return await use({ cwd, paths, nameOf: (uri) => files[Number(parse(uri).name)] });
  } finally {
    removeFolder(cwd);
  }
}
