import type { Observation, Reply, Thrown } from "../laws/observation";
import { Step, type Batch } from "./script";

/** A batch's observations, packed: nearly every script gives just one score, and needs no list. */
export interface PlayedBatch {
  /** For each script, its one score; or NaN, if its observation is the next of `others`. */
  readonly scores: Float64Array;
  readonly others: readonly Observation[];
}

/** Tens of thousands of games share these, which spares the garbage collector. */
const JUST_A_SCORE: readonly Observation[] = Array.from({ length: 301 }, (_, score) => [score]);

export function observationsOf({ scores, others }: PlayedBatch): Observation[] {
  const observations: Observation[] = [];
  let other = 0;
  for (const score of scores)
    observations.push(Number.isNaN(score) ? others[other++] : (JUST_A_SCORE[score] ?? [score]));
  return observations;
}

/** A scorer to be played, be it a learner's in the child or a fault in the parent. */
export interface Subject<Game> {
  startOver(): void;
  newGame(): Game;
  roll(game: Game, pins: number): void;
  score(game: Game): unknown;
  /** Where `score` gives something other than a JavaScript value. */
  replyFor?(answer: unknown): Reply;
  describe(error: unknown): Pick<Thrown, "text" | "accident" | "stack">;
}

const LONGEST_TEXT = 200;

export const clip = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

export function replyFor(answer: unknown): Reply {
  if (typeof answer === "number" && Number.isFinite(answer)) return answer;
  return { kind: "value", text: describeValue(answer) };
}

export function describeValue(value: unknown): string {
  if (typeof value === "string") return clip(JSON.stringify(value));
  if (typeof value === "bigint") return clip(`${value}n`);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "an array";
  return "then" in value ? "a Promise" : "an object";
}

/**
 * Plays every script of a batch. Before each step its offset goes into `position[0]`, so that
 * another thread can tell where a call never returned.
 */
export function playBatch<Game>(
  { steps, offers, scripts }: Batch,
  subject: Subject<Game>,
  position: Int32Array = new Int32Array(1),
): PlayedBatch {
  const scores = new Float64Array(scripts);
  const others: Observation[] = [];
  const games: (Game | undefined)[] = [undefined, undefined];
  const balls = [0, 0];
  const replies: Reply[] = [];
  let [script, said, offered, turn] = [0, 0, 0, 0];
  let [isNew, abandoned] = [true, false];

  for (let offset = 0; offset < steps.length; offset++) {
    const step = steps[offset];
    if (step >= Step.startOver) {
      games[0] = games[1] = undefined;
      balls[0] = balls[1] = turn = 0;
      isNew = true;
      if (step === Step.startOver) continue;
      const isScore = said === 1 && typeof replies[0] === "number";
      scores[script++] = isScore ? (replies[0] as number) : NaN;
      if (!isScore) others.push(replies.slice(0, said));
      said = 0;
      abandoned = false;
      continue;
    }
    if (step >= Step.firstGame) {
      turn = step - Step.firstGame;
      continue;
    }
    if (step === Step.offer) offered++;
    if (abandoned) continue;

    position[0] = offset;
    let call: Thrown["call"] = "constructor";
    try {
      if (isNew) subject.startOver();
      isNew = false;
      const game = (games[turn] ??= subject.newGame());
      call = step === Step.score || step === Step.peek ? "score" : "roll";
      if (step < Step.score) {
        subject.roll(game, step);
        balls[turn]++;
      } else if (step === Step.offer) {
        subject.roll(game, offers[offered - 1]);
        balls[turn]++;
        replies[said++] = { kind: "accepted" };
      } else {
        const answer = subject.score(game);
        if (step === Step.score) replies[said++] = (subject.replyFor ?? replyFor)(answer);
      }
    } catch (error) {
      const described = subject.describe(error);
      abandoned = call === "constructor" || step < Step.score;
      if (abandoned || step !== Step.peek) {
        replies[said++] = { kind: "thrown", call, ball: balls[turn], ...described };
      }
    }
  }
  return { scores, others };
}
