export type FileRole = "source" | "test" | "other";

/** How to know one language's files, by their names and a glance at their text. */
export interface FileKind {
  readonly extension: RegExp;
  /** Of a file with that extension. A config file or a copied library is "other". */
  roleOf(name: string, parentFolder: string): FileRole;
  /** Whether the text defines, and does not just call, a scorer's members. It need not parse. */
  definesScorer(text: string): boolean;
  /** Whether it may well hold one by other names. This decides between languages in one folder. */
  speaksOfScoring?(text: string): boolean;
  /** Whether the text could hold a scorer, however it is named, and is no mere script. */
  mayHoldScorer(text: string): boolean;
  /** Files that mark a folder as one project, such as pyproject.toml. */
  readonly projectFiles?: readonly string[];
  /** Leaves out the files that were made from others. */
  withoutTwins?(files: readonly string[]): string[];
}

const TEST_FILE = /^tests?[._-]|^[tT]est_?[A-Z]|[._-](test|spec)s?\.\w+$|[a-z](Test|Spec)s?\.\w+$/;

/** test_game.py, game_spec.rb and GameTest.java. */
export const roleByName = (name: string): FileRole => (TEST_FILE.test(name) ? "test" : "source");

export const roleOfFile = (name: string, parentFolder: string, kind: FileKind): FileRole =>
  kind.extension.test(name) && !name.startsWith(".") ? kind.roleOf(name, parentFolder) : "other";
