// What the attempt's own tests use is what its author means by the scorer. They are read, not run.
import { dirname, resolve } from "node:path";
import { LARGEST_FILE_BYTES, statOf } from "../../../attempt/list-files";
import { readText } from "../../../attempt/read-text";
import type { Candidate } from "../candidate";
import type { Compiled } from "../compile/compile";

export interface TestsUse {
  /** Whether they call this name, or read it as a member. */
  member(name: string): boolean;
  text(): string;
  imports(unit: number): boolean;
  candidate(candidate: Candidate): boolean;
}

const IMPORTED_PATH = /(?<=(?:from|import|require)\s*\(?\s*["'])\.[^"']*/g;

const stemOf = (file: string): string =>
  file
    .replace(/\.[cm]?[jt]sx?$/i, "")
    .replace(/[\\/]index$/, "")
    .toLowerCase();

function readTests(files: readonly string[]): {
  text: string;
  words: Set<string>;
  imports: Set<string>;
} {
  const tests = files
    .filter((file) => (statOf(file)?.size ?? Infinity) < LARGEST_FILE_BYTES)
    .map((file) => ({ file, text: readText(file).replace(/^\s*\/\/.*/gm, "") }));
  const imports = tests.flatMap(({ file, text }) =>
    (text.match(IMPORTED_PATH) ?? []).map((path) => stemOf(resolve(dirname(file), path))),
  );
  const words = tests.flatMap(({ text }) => text.match(/(?<=\.)[\w$]+|\b[\w$]+(?=\()/g) ?? []);
  return {
    text: tests.map(({ text }) => text).join("\n"),
    words: new Set(words),
    imports: new Set(imports),
  };
}

/** The files are read only once there is a choice to make. */
export function testsUse({ testFiles, sources, program }: Compiled): TestsUse {
  let read: ReturnType<typeof readTests> | undefined;
  const tests = (): NonNullable<typeof read> => (read ??= readTests(testFiles));
  const member = (name: string): boolean => tests().words.has(name);
  const imports = (unit: number): boolean => tests().imports.has(stemOf(sources[unit].absolute));
  return {
    member,
    text: () => tests().text,
    imports,
    candidate: ({ names, reach: { unit } }) =>
      imports(unit)
        ? names.includes("default") || names.some(member)
        : program.units[unit].kind === "script" && names.some(member),
  };
}
