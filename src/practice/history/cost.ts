// What a twist cost: how the code differs from the copy that it began as.
import type { Snapshot } from "../journal/snapshot";
import { changesBetween, type FileChange } from "./changes";

export interface Cost {
  readonly source: readonly FileChange[];
  readonly tests: readonly FileChange[];
  /** How many files the source has now. */
  readonly sourceFiles: number;
}

export function costBetween(start: Snapshot, end: Snapshot): Cost {
  const changes = changesBetween(start, end);
  return {
    source: changes.filter(({ isTest }) => !isTest),
    tests: changes.filter(({ isTest }) => isTest),
    sourceFiles: end.filter(({ isTest }) => !isTest).length,
  };
}
