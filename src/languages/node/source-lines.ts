import type { Place } from "../../attempt/errors";
import type { SourceText } from "../language";

/** A minified file is one line. */
export const LONGEST_LINE = 200;

/** Every line of the learner's that passes a test. */
export const placesWhere = (
  { file, text }: SourceText,
  matches: (line: string) => boolean,
): Place[] =>
  text
    .split(/\r?\n/)
    .flatMap((line, index) =>
      matches(line) ? { file, line: index + 1, text: line.slice(0, LONGEST_LINE) } : [],
    );

/** The line that imports `name`, or else just the file. */
export function placeOfImport(name: string, source: SourceText): Place {
  const imports = (line: string): boolean => line.includes(`${name}"`) || line.includes(`${name}'`);
  return placesWhere(source, imports)[0] ?? { file: source.file };
}

/** @param line counts from 1 */
export const placeAt = ({ file, text }: SourceText, line?: number): Place =>
  line ? { file, line, text: text.split(/\r?\n/)[line - 1]?.slice(0, LONGEST_LINE) } : { file };
