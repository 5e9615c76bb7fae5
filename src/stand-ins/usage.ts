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
}

const KEPT_SCORES = 50;

export const noUsage = (): ScorerUse => ({ called: false, spied: false, scores: [], asked: 0 });

export function mergeUsage(usages: readonly ScorerUse[]): ScorerUse {
  return usages.reduce((all, each) => ({
    called: all.called || each.called,
    spied: all.spied || each.spied,
    touched: all.touched ?? each.touched,
    open: all.open ?? each.open,
    refused: each.refused ?? all.refused,
    scores: [...all.scores, ...each.scores],
    asked: Math.max(all.asked, each.asked),
  }));
}

/** Says whom to credit with a use of the stand-in: the running test, or the block being set up. */
export class Recorder {
  usage = noUsage();

  constructor(private readonly mostScores: number = Infinity) {}

  scored(score: number): number {
    if (++this.usage.asked > this.mostScores) throw new Error("It asks for scores without end.");
    if (this.usage.scores.push(score) > KEPT_SCORES) this.usage.scores.shift();
    return score;
  }
}
