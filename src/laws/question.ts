import { playedOut } from "../bowling/possible-frames";
import { scoreOf } from "../bowling/reference";
import { stateAfter, type Rolls } from "../bowling/rules";
import { stageOfGame, type StageId } from "../bowling/stage-of";
import { DEMANDS, expectedScore, type Spec } from "./specs";

/** Roll these balls, then ask for the score. */
export interface ScoreQuestion {
  readonly kind: "finished" | "unfinished";
  readonly rolls: Rolls;
  readonly expected: number | "throws";
}

/** In a finished game, offer an illegal ball before the one at index `at`. */
export interface IllegalQuestion {
  readonly kind: "illegal";
  readonly rolls: Rolls;
  readonly at: number;
  readonly ball: number;
  /** Whether the rest of the game is then played, and must come out as if nothing had happened. */
  readonly goesOn: boolean;
}

/** One call on the first game (0) or on another (1). */
export type Call = { readonly game: 0 | 1 } & (
  | { readonly does: "roll" | "illegal"; readonly pins: number }
  /** `plain` is an index into the question's list. It is left out where the spec fixes no answer. */
  | { readonly does: "score"; readonly plain?: number }
);

/** Make these calls in this order. */
export interface CallsQuestion {
  readonly kind: "calls";
  readonly calls: readonly Call[];
  /** The same balls with nothing else going on: each answer must be the one that these get. */
  readonly plain: readonly ScoreQuestion[];
  /** The legal balls of the game that gets the last call. */
  readonly rolls: Rolls;
}

/** One thing to ask of a scorer. Scenarios, properties and the sweep all speak in these. */
export type Question =
  | ScoreQuestion
  /** Ask twice at the end of a game, or after every ball of it. */
  | { readonly kind: "twice" | "between"; readonly rolls: Rolls }
  /** Play a game after another, or ball for ball beside it. */
  | { readonly kind: "after" | "interleaved"; readonly rolls: Rolls; readonly other: Rolls }
  | IllegalQuestion
  | CallsQuestion;

export const finishedGame = (rolls: Rolls, expected: number = scoreOf(rolls)): ScoreQuestion => ({
  kind: "finished",
  rolls,
  expected,
});

/** The score after these balls, or undefined where the spec leaves it open. */
export function scoreAfter(rolls: Rolls, spec: Spec): ScoreQuestion | undefined {
  const expected = expectedScore(rolls, spec);
  if (expected === undefined) return undefined;
  return { kind: stateAfter(rolls).over ? "finished" : "unfinished", rolls, expected };
}

/** A pin follows the illegal ball, so that a game knocked out of step shows it in the score. */
export const illegalBall = (before: Rolls, ball: number, spec: Spec): IllegalQuestion => ({
  kind: "illegal",
  rolls: playedOut(before, 1),
  at: before.length,
  ball,
  goesOn: DEMANDS[spec].goesOn,
});

export const legalCalls = ({ calls }: CallsQuestion): Call[] =>
  calls.filter(({ does }) => does !== "illegal");

export function stageOf(question: Question): StageId {
  const { kind, rolls } = question;
  if (kind === "finished") return stageOfGame(rolls);
  if (kind === "calls")
    return question.calls.some(({ does }) => does === "illegal") ? "illegal" : "state";
  return kind === "unfinished" || kind === "illegal" ? kind : "state";
}
