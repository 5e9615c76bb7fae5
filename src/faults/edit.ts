export type EditKind =
  | "number"
  | "index"
  | "operator"
  | "condition"
  | "operand"
  | "statement"
  | "branches"
  | "name"
  | "addition";

/** One small change to a source text: what lies from `start` up to `end` gives way to `replacement`. */
export interface Edit {
  readonly kind: EditKind;
  readonly start: number;
  readonly end: number;
  /** The line of `start`, counted from 1. */
  readonly line: number;
  readonly replacement: string;
}

/** An edit that may undo a mistake. */
export interface Repair extends Edit {
  /**
   * A slip undoes what people often mistype, as `<` for `<=`. A rewrite changes what the code says,
   * and may pass one stage by coincidence.
   */
  readonly size: "slip" | "rewrite";
}

export const applyEdit = (text: string, { start, end, replacement }: Edit): string =>
  text.slice(0, start) + replacement + text.slice(end);
