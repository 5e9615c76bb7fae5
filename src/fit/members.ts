// What a language says that an attempt offers. Nothing in here knows of bowling.
import type { Place } from "../attempt/errors";

/** How a language finds a class, function or module again. Only that language reads it. */
export type Address = readonly string[];

export interface Parameter {
  readonly name: string;
  readonly isOptional?: boolean;
  /** It takes any number of arguments. */
  readonly isRest?: boolean;
  /** Its type as it is written, where what it may be given depends on that. */
  readonly type?: string;
}

/** Anything that can be called. A field has no parameters, and uses nothing. */
export interface Routine {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** The names that its code refers to: members of its own object, and what the attempt declares. */
  readonly uses: readonly string[];
  /** False only if its code plainly gives nothing back. */
  readonly returnsValue: boolean;
  /** `private`, a leading `_` or `#`, or not exported from a file that has exports. */
  readonly isPrivate?: boolean;
}

export interface Member extends Routine {
  readonly kind: "method" | "getter" | "field";
  /** The line of the constructor that puts a field of the same name over this method. */
  readonly hiddenAt?: Place;
}

/** Something that could be the scorer. A class has the parameters of its constructor. */
export interface Candidate extends Routine {
  /** A "factory" is a function that makes an object. A "module" is one object for all games. */
  readonly kind: "class" | "factory" | "function" | "module";
  readonly address: Address;
  readonly file: string;
  /** Other names for it, such as "default". */
  readonly aliases?: readonly string[];
  /** As a test would write it, if not by its name: "Scorer.score" for a static method. */
  readonly nameInCode?: string;
  readonly members: readonly Member[];
  /** The names of the classes that it extends. */
  readonly bases?: readonly string[];
}

/** A file that could not be loaded. */
export interface BrokenFile {
  readonly file: string;
  readonly text: string;
  /** Says why, and what to do. */
  readonly error: Error;
  /** Whether, at a glance, it defines a scorer. */
  readonly definesScorer: boolean;
  /** It needs a package that is not installed, so its own code may be sound. */
  readonly lacksPackage?: boolean;
}

export interface Inventory {
  readonly candidates: readonly Candidate[];
  readonly broken: readonly BrokenFile[];
  /** The files that were looked in, with their text. */
  readonly sources: readonly { readonly file: string; readonly text: string }[];
  /** The text of all the attempt's own tests. */
  readonly testText: string;
  /** The files that those tests import, or that a page loads. */
  readonly testedFiles: readonly string[];
  /** Sentences on files that were not looked in. */
  readonly passedOver?: readonly string[];
}

export const requiredBy = ({ parameters }: Pick<Routine, "parameters">): Parameter[] =>
  parameters.filter(({ isOptional, isRest }) => !isOptional && !isRest);

export const namesOf = ({ name, aliases = [] }: Candidate): string[] => [name, ...aliases];

/** Whether `whole` uses `part`, itself or through any of the others. */
export function reaches(whole: Routine, part: Routine, others: readonly Routine[]): boolean {
  const names = new Set(whole.uses);
  for (const name of names)
    for (const other of others)
      if (other.name === name && other !== part) other.uses.forEach((used) => names.add(used));
  return whole.name !== part.name && names.has(part.name);
}
