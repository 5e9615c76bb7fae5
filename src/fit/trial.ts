// All that choosing may do with a learner's code.
import type { Place } from "../attempt/errors";
import { scoreOf } from "../bowling/reference";
import type { Rolls } from "../bowling/rules";
import type { TwistRules } from "../twists/twists";
import type { Candidate } from "./members";
import { planFor, type Plan } from "./plan";
import { distinct } from "./ranking";
import { needsFinishedGame, type Way } from "./way";

/** What came of a plan. A finite number is a score. */
export type Answer =
  | number
  | { readonly kind: "value"; readonly text: string }
  /** It has a `problem` if it reached a file that does not compile, a missing import, or a browser. */
  | {
      readonly kind: "thrown";
      readonly text: string;
      readonly place?: Place;
      readonly problem?: Error;
    }
  /** It never finished, ended its process, or was not run because too many others had. */
  | { readonly kind: "stopped" };

/** What a test did with one object of a candidate, or one call of it. */
export interface WatchedUse {
  /** The arguments of the constructor or function. A tuple is `{ $tuple: items }`, and what is not plain data is `{ $opaque: true }`. */
  readonly made: readonly unknown[];
  /** It is one call, read from the text of tests that could not be run. */
  readonly isRead?: boolean;
  readonly calls: readonly { readonly name: string; readonly args: readonly unknown[] }[];
}

export const isPlainData = (value: unknown): boolean =>
  !JSON.stringify(value).includes('"$opaque"');

export interface Trial {
  /** An answer for each plan. Whatever goes wrong in one is its answer, and is not held against the code. */
  run(plans: readonly Plan[]): Promise<Answer[]>;
  /** Runs the attempt's own tests, to see how they call a candidate. Empty, if they can't be run. */
  watchTests?(candidate: Candidate): Promise<WatchedUse[]>;
  /** Under a twist: how many balls a game of open frames has. */
  readonly ballsInOpenGame?: number;
}

export const underTwist = (trial: Trial, { frames, ballsToARack }: TwistRules): Trial => ({
  run: (plans) => trial.run(plans),
  ballsInOpenGame: frames * ballsToARack,
});

/** Under a twist, a scorer that takes a ball at a time gets as many closing misses as that game has. */
export function planOfSample(way: Way, rolls: Rolls, { ballsInOpenGame: length }: Trial): Plan {
  const isTwisted = length !== undefined && !way.notation && !needsFinishedGame(way);
  return planFor(way, isTwisted ? Array.from({ length }, (_, ball) => rolls[ball] ?? 0) : rolls)!;
}

/** What each way gives for one game. Ways that come to the same calls are run once. */
export async function answersTo(
  rolls: Rolls,
  ways: readonly Way[],
  trial: Trial,
): Promise<Answer[]> {
  const plans = ways.map((way) => planOfSample(way, rolls, trial));
  const texts = new Map(plans.map((plan) => [plan, JSON.stringify(plan)]));
  const unlike = distinct(plans, (plan) => texts.get(plan));
  const answers = unlike.length > 0 ? await trial.run(unlike) : [];
  const byText = new Map(unlike.map((plan, index) => [texts.get(plan), answers[index]]));
  return plans.map((plan) => byText.get(texts.get(plan))!);
}

/** The ways that get every one of these games right. */
export async function rightOn(
  games: readonly Rolls[],
  ways: readonly Way[],
  trial: Trial,
): Promise<Way[]> {
  let left = [...ways];
  for (const rolls of games) {
    const answers = await answersTo(rolls, left, trial);
    left = left.filter((_, index) => answers[index] === scoreOf(rolls));
  }
  return left;
}

/** A throw is a throw, whatever it says. */
export const gistOf = (answer: Answer): number | string =>
  typeof answer === "number" ? answer : answer.kind === "value" ? answer.text : answer.kind;
