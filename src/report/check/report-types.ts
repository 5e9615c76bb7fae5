// The public shape of a verdict. It imports nothing, so the package's types need nothing installed.

/** A failed stage. A failure of `types` or of a style is about no game: its `rolls` are empty. */
export interface FailureReport {
  /** An illegal ball of NaN, which JSON lacks, is "NaN". */
  rolls: (number | string)[];
  /** A score, or "throws". Where a scorer is compared with itself, its own first answer. */
  expected: number | string;
  /** A string for anything but a finite number: "NaN", "roll threw: …". */
  actual: number | string;
  /** Where the order of calls matters: those that were made, with their answers, in words. */
  calls?: string[];
  /** The id of a known fault that gives the same answers, or null. */
  cause: string | null;
  /** `rolls[ball]` counts `by` times more often than the rules count it. */
  miscounted?: { ball: number; by: number }[];
  /** Within the attempt: the line of a proven edit, with `--hint`; or else where it went wrong. */
  place?: { file: string; line: number };
  /** All that is known of the mistake, in words. */
  explanation: string;
  /** With `--as-test`: the failure as a test. */
  test?: string;
  /** The hints asked for: a question, then a proven edit or else a general tip. */
  hints?: string[];
}

export interface StageReport {
  id: string;
  topic: "finished" | "unfinished" | "state" | "illegal" | "types" | "style";
  status: "passed" | "failed" | "not-run";
  failure?: FailureReport;
}

/** What a check found, as `--format json` gives it for each attempt. */
export interface AttemptReport {
  path: string;
  spec: "classic" | "strict" | "exercism";
  /** Under a twist, the spec has no part in the verdict. */
  twist?: "five-frames" | "no-tap" | "candlepin";
  outcome: "passed" | "failed" | "stopped" | "unloadable";
  /** One sentence. When stopped or unloadable: the cause and the place. */
  message: string;
  /** Games really played. */
  games: number;
  stages: StageReport[];
  /** The scorer that was checked. */
  picked?: { file: string; name: string; roll: string; score: string; how?: string };
  /** Odd things that leave the verdict standing. */
  notes: string[];
}
