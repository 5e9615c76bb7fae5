import { isGreen, runsIn, stageCountOf, type Entry, type RunEntry } from "./entry";

/** One run in the strip. */
export interface Mark {
  /**
   * - "green": the attempt was green.
   * - "climbing": not green yet, and nothing was lost.
   * - "broke": a stage that had passed failed.
   * - "no-verdict": the code did not load, or was stopped.
   */
  readonly kind: "green" | "climbing" | "broke" | "no-verdict";
  /** The share of the stages that passed, from 0 to 1. */
  readonly height: number;
  /** The stages that passed in this run, and not when they last ran. */
  readonly won: readonly string[];
  /** The stages that passed when they last ran, and failed in this run. */
  readonly broke: readonly string[];
  readonly run: RunEntry;
}

function kindOf(run: RunEntry, broke: readonly string[]): Mark["kind"] {
  if (run.outcome === "stopped" || run.outcome === "unloadable") return "no-verdict";
  if (isGreen(run)) return "green";
  return broke.length > 0 ? "broke" : "climbing";
}

/** A mark for each run, oldest first. */
export function stripOf(entries: readonly Entry[]): Mark[] {
  // By spec, since one stage can ask different things of two specs.
  const passing = new Set<string>();
  return runsIn(entries).map((run) => {
    const { twist, passed, failed } = run;
    const spec = twist ?? run.spec;
    const broke = failed.filter((stage) => passing.delete(`${spec} ${stage}`));
    const won = passed.filter((stage) => !passing.has(`${spec} ${stage}`));
    for (const stage of won) passing.add(`${spec} ${stage}`);
    const height = passed.length / Math.max(1, stageCountOf(run));
    return { kind: kindOf(run, broke), height, won, broke, run };
  });
}
