import { closest, distance } from "fastest-levenshtein";

/** The user asked for something that can't be done. The message says why, and what to do. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** What to do about an attempt that can't be loaded. */
export type Advice =
  | { readonly kind: "text"; readonly text: string }
  /** The same check again, with these flags. */
  | { readonly kind: "flags"; readonly flags: readonly string[] }
  | { readonly kind: "code"; readonly code: string };

/** A line of the learner's source. */
export interface Place {
  /** Relative to the attempt's folder, with forward slashes. */
  readonly file: string;
  readonly line?: number;
  readonly text?: string;
}

export class Unloadable extends Error {
  constructor(
    message: string,
    readonly advice: readonly Advice[] = [],
    readonly place?: Place,
  ) {
    super(message);
  }
}

export const advise = (text: string): Advice => ({ kind: "text", text });

export const describePlace = ({ file, line }: Place): string => (line ? `${file}:${line}` : file);

/** The known word that `word` is probably a slip for. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || word.length > 200) return undefined;
  const lowered = known.map((each) => each.toLowerCase());
  const best = closest(word.toLowerCase(), lowered);
  const isNear = distance(word.toLowerCase(), best) <= Math.max(2, word.length / 3);
  return isNear ? known[lowered.indexOf(best)] : undefined;
}

/** " Did you mean …?", or nothing when no known word is near. */
export function didYouMean(word: string, known: readonly string[]): string {
  const guess = nearest(word, known);
  return guess ? ` Did you mean "${guess}"?` : "";
}

/** A system error in words, without the call and path that Node puts in its message. */
export function whyFailed(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
