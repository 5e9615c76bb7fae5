// A language that runs in a process of its own has a driver there, which lists members and makes
// calls. docs/architecture.md has what the two say to each other.
import type { Place } from "../../attempt/errors";
import type { Copy } from "../../attempt/copy";
import type { FileKind } from "../../attempt/file-kind";
import type { Layout } from "../../attempt/layout";
import type { BrokenFile } from "../../fit/members";
import type { Syntax } from "../../fit/words/code";
import type { Launch } from "../process/process-tree";
import type { TestStyle } from "../test-style";

/** What one language must say of itself, for `openDriven` to do the rest. */
export interface Driver {
  readonly files: FileKind;
  /** Makes the throwaway copy that the code runs in. */
  copy(layout: Layout): Copy;
  /**
   * The program, which is started in the copy, several times in one check.
   * @throws Unloadable if the language is not installed
   */
  prepare(layout: Layout, copy: Copy): Promise<Prepared>;
  readonly megabytes: number;
  /** Whether it takes `watch`, by running the attempt's own tests. */
  readonly watchesTests?: boolean;
  readonly syntax: Syntax;
  testStyleOf(tests: string): TestStyle;
}

export interface Prepared extends Omit<Launch, "folder"> {
  /** Sentences for the verdict, on the tools that were used. */
  readonly notes?: readonly string[];
  /** Says why a file could not be loaded, given what was thrown. */
  loadError(text: string, place: Place): LoadError;
}

export type LoadError = Pick<BrokenFile, "error" | "lacksPackage">;
