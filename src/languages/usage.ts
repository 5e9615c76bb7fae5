import type { Rolls } from "../bowling/rules";
import type { Question } from "../laws/question";

/** How a scorer is called, as code for a test. `game` is the name of a variable. */
export interface Usage {
  /** Otherwise the code is JavaScript. */
  readonly isPython?: boolean;
  /** Statements that make a game. */
  make(game: string): string[];
  /** Statements that give it these balls. */
  roll(game: string, rolls: Rolls): string[];
  /** An expression for its score, once it has had these balls. */
  score(game: string, rolls: Rolls): string;
  /** Whether a test could put this question, for a scorer that can't be put all of them. */
  canWrite?(question: Question): boolean;
}
