import type { Rolls } from "../bowling/rules";

/** What a test did with the stand-in. */
export interface ScorerUse {
  called: boolean;
  spied: boolean;
  /** A member other than the two that a scorer has. */
  touched?: string;
  /** Something that it did on which the spec is silent. Completes "It …". */
  open?: string;
  /** Why the stand-in last refused something. */
  refused?: string;
  /** The last scores that it was given. */
  scores: number[];
  /** How many it asked for in all. */
  asked: number;
  /** Stands for all the answers that it got. It differs if any of them does. */
  digest: number;
  /** On a right scorer, the first games that it had scored or refused. */
  games: Rolls[];
  /** Its last game. For a property of fast-check's, all those of the example that failed, or else of its last. */
  example: Rolls[];
  /** Whether an example of a property played on a game that was made before it. */
  sharesGame?: boolean;
  drewByChance?: boolean;
  madeProperty?: boolean;
  /** Whether it ran a property. */
  isProperty?: boolean;
}

/**
 * Throws as the stand-in: an error of the tests' own context, so that `toThrow(Error)` knows it.
 * @param wording the error's message, where tests may rely on one
 */
export type Refuse = (why: string, wording?: string) => never;

const KEPT_SCORES = 50;
const KEPT_GAMES = 1000;

export const noUsage = (): ScorerUse => ({
  called: false,
  spied: false,
  scores: [],
  asked: 0,
  digest: 0,
  games: [],
  example: [],
});

/** @param usages those of a test's blocks, and last its own */
export function mergeUsage(usages: readonly ScorerUse[]): ScorerUse {
  return usages.reduce((all, each) => ({
    ...each,
    called: all.called || each.called,
    spied: all.spied || each.spied,
    touched: all.touched ?? each.touched,
    open: all.open ?? each.open,
    refused: each.refused ?? all.refused,
    scores: [...all.scores, ...each.scores],
    asked: Math.max(all.asked, each.asked),
    digest: all.digest + each.digest,
    games: [...all.games, ...each.games],
    drewByChance: all.drewByChance || each.drewByChance,
  }));
}

/** Says whom to credit with a use of the stand-in: the running test, or the block being set up. */
export class Recorder {
  usage = noUsage();
  /** While one example of a property is being tried, its games. */
  example?: Rolls[];

  constructor(
    private readonly mostScores: number = Infinity,
    private readonly keepsGames: boolean = false,
  ) {}

  scored(score: number): number {
    if (++this.usage.asked > this.mostScores) throw new Error("It asks for scores without end.");
    if (this.usage.scores.push(score) > KEPT_SCORES) this.usage.scores.shift();
    this.answered(Number.isNaN(score) ? -2 : score);
    return score;
  }

  refusedBall(): void {
    this.answered(-1);
  }

  /** Once for each game. Its list of balls may go on growing. */
  played(rolls: Rolls): void {
    if (this.keepsGames && this.usage.games.length < KEPT_GAMES) this.usage.games.push(rolls);
    if (this.example) this.example.push(rolls);
    else this.usage.example = [rolls];
  }

  private answered(answer: number): void {
    this.usage.digest = (Math.imul(this.usage.digest, 31) + answer + 3) | 0;
  }
}
