// All that the rest of the harness knows of a language. all.ts lists those that there are.
import type { Place } from "../attempt/errors";
import type { FileKind } from "../attempt/file-kind";
import type { Constraint } from "../attempt/kata-json";
import type { Layout } from "../attempt/layout";
import type { Limits, Runner } from "./runner";
import type { Sandbox } from "./sandbox";
import type { TestSuite } from "./test-runner";

export interface Language {
  /** "Python". */
  readonly name: string;
  readonly files: FileKind;
  /**
   * Finds the scorer, and readies it to be played. A language that can list its members leaves the
   * choosing to `fittedRunner`.
   * @throws Unloadable or Stopped
   */
  open(layout: Layout, sandbox: Sandbox, limits: Limits): Promise<Runner>;
  /**
   * Readies the attempt's own tests to be run.
   * @throws Unloadable
   */
  tests?(layout: Layout, sandbox: Sandbox): Promise<TestSuite>;
  /** What needs a parser of the language. */
  readonly analysis?: Analysis;
  /** What `new --language` writes. TypeScript, the kata's own, has more, in src/practice. */
  readonly starter?: LanguageStarter;
}

export interface SourceText {
  /** Relative to the attempt's folder, with forward slashes. */
  readonly file: string;
  readonly text: string;
}

/** Something that is wrong with the code, and no matter of any one game. */
export interface CodeFinding {
  readonly text: string;
  readonly place?: Place;
}

/** The highest value that any one function has, and which function that is. */
export interface Peak {
  readonly value: number;
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

/** Prompts for a discussion, never a mark. Code with no function has no peaks. */
export interface Measures {
  /** Lines that hold code: not blank, and not only a comment. */
  readonly lines: number;
  readonly longest?: Peak;
  /** Branches, loops and `try` blocks within one another. */
  readonly nesting?: Peak;
  /** McCabe's: one, and one more for each decision. */
  readonly complexity?: Peak;
}

export interface Analysis {
  /**
   * The learner's own code as a check takes it in, without libraries that were copied in.
   * @throws Unloadable
   */
  ownSource(layout: Layout): Promise<SourceText[]>;
  /** Each line that breaks a constraint, once, in the order of the source. */
  offencesIn(files: readonly SourceText[], constraint: Constraint): readonly CodeFinding[];
  /** Undefined if the source is nested too deeply for the parser. */
  measuresOf(files: readonly SourceText[]): Measures | undefined;
  /** Undefined if the attempt has no types to check. */
  typeErrorsIn(layout: Layout, scorerFile?: string): Promise<CodeFinding[] | undefined>;
}

export interface LanguageStarter {
  /** As `new --language` and the journal spell it. */
  readonly id: string;
  readonly name: string;
  /** A model answer's folder within the package, if it has one of its own. */
  readonly model?: string;
  /** What suits the tools that would run in this folder. */
  filesFor(folder: string): Promise<StarterFiles>;
}

export interface StarterFiles {
  /** The scorer and then its first test, by name. */
  readonly files: Readonly<Record<string, string>>;
  /** The words of the command that runs the tests of the attempt at a path. */
  testCommand(path: string): string[];
}
