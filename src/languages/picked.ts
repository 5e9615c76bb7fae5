import type { Rolls } from "../bowling/rules";
import type { Topic } from "../laws/stages";

/** The scorer that was found, for the report to name. */
export interface Picked {
  readonly file: string;
  readonly name: string;
  readonly roll: string;
  readonly score: string;
  /** How it is called, unless a ball at a time: "as score(rolls), with a list of all the balls". */
  readonly how?: string;
}

/** What a runner found out about the scorer before any question was put. */
export interface Found {
  readonly picked: Picked;
  /** The topics that this scorer has no way to be asked about. Each reason is a sentence. */
  readonly leftOut: readonly { readonly topic: Topic; readonly why: string }[];
  /** Why it can't be asked for its score after these balls, if it can't: "it takes a whole game at once". */
  whyNotAsked?(rolls: Rolls): string | undefined;
  /** A game as the code is given it, unless a ball at a time: `score("X 34 -- …")`. */
  callFor?(rolls: Rolls): string | undefined;
}
