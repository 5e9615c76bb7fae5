export type EditKind =
  "number" | "index" | "operator" | "condition" | "operand" | "statement" | "branches" | "name";

/** One small change to a source text: what lies from `start` up to `end` gives way to `replacement`. */
export interface Edit {
  readonly kind: EditKind;
  readonly start: number;
  readonly end: number;
  /** The line of `start`, counted from 1. */
  readonly line: number;
  readonly replacement: string;
}

export const applyEdit = (text: string, { start, end, replacement }: Edit): string =>
  text.slice(0, start) + replacement + text.slice(end);
