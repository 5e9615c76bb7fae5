import type { Rolls } from "../bowling/rules";

/** How a scorer is called, as code for a test. `game` is the name of a variable. */
export interface Usage {
  /** Statements that make a game. */
  make(game: string): string[];
  /** Statements that give it these balls. */
  roll(game: string, rolls: Rolls): string[];
  /** An expression for its score, once it has had these balls. */
  score(game: string, rolls: Rolls): string;
}

/** Code with each long run of one number written short: `3, 4, ...Array(18).fill(0)`. */
export const withRunsShortened = (code: string): string =>
  code.replace(
    /(?<=[[(]|, )(\d+)(?:, \1(?=[,\])])){5,}/g,
    (run, pins) => `...Array(${run.split(",").length}).fill(${pins})`,
  );
