import type { Isolation } from "../../languages/runner";
import type { SourceTools } from "../../languages/source-tools";

/** A step is about the work of playing one game. The clock is never asked, so a busy machine finds the same. */
const MOST_STEPS = 650_000;
const STEPS_TO_START_A_VERSION = 600;
const LETTERS_COMPILED_IN_A_STEP = 8;
const LETTERS_LOADED_IN_A_STEP = 200;
const STEPS_TO_LOAD_A_FILE = 30;
const STEPS_TO_LOAD_ANEW = 10;

/** How much work a search for an edit has left. */
export class Budget {
  private left = MOST_STEPS;
  private readonly stepsToLoad: number;
  private readonly stepsToPlay: number;

  constructor({ letters, files }: SourceTools, isolation: Isolation) {
    this.stepsToLoad = letters / LETTERS_LOADED_IN_A_STEP + files.length * STEPS_TO_LOAD_A_FILE;
    const isLoadedAnew = isolation === "apart" || isolation === "alone";
    this.stepsToPlay = isLoadedAnew ? STEPS_TO_LOAD_ANEW : 1;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  spendOnVersionOf(text: string): void {
    const compiling = text.length / LETTERS_COMPILED_IN_A_STEP;
    this.left -= STEPS_TO_START_A_VERSION + compiling + this.stepsToLoad;
  }

  spendOnGames(games: number): void {
    this.left -= games * this.stepsToPlay;
  }
}
