// Tells a source's code from its prose: the comments, the strings and the modules that Python imports.
import type { SourceFile } from "../source-files";

export type ProseSource = Pick<SourceFile, "file" | "text">;

const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
// Python's comment is JavaScript's private field, and JavaScript's is Python's division.
const WITH_HASHES = new RegExp(`(#.*|${STRING}|\\bfrom [\\w.]+(?= import))`);
const WITH_SLASHES = new RegExp(`(//.*|/\\*[^]*?(?:\\*/|$)|${STRING}|\`[^\`]*\`)`);

/** Code and prose by turns, starting with code. Joined, they are the text again. */
export const partsOf = ({ file, text }: ProseSource): string[] =>
  text.split(/\.(py|rb|sh|pl|r|jl|exs?)$/i.test(file) ? WITH_HASHES : WITH_SLASHES);

export const isProse = (index: number): boolean => index % 2 === 1;

export const codeOf = (source: ProseSource): string =>
  partsOf(source)
    .filter((_, index) => !isProse(index))
    .join(" ");

export const proseOf = (source: ProseSource): string[] =>
  partsOf(source).filter((_, index) => isProse(index));
