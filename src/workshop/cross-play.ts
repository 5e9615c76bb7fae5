// Plays the same games on every attempt, so that any two can be shown a game on which they differ.
import fc from "fast-check";
import { Attempt } from "../attempt/attempt";
import { compile } from "../attempt/compile/compile";
import { Unloadable } from "../attempt/errors";
import type { Layout } from "../attempt/find/layout";
import { Stopped } from "../attempt/sandbox";
import {
  observationsOf,
  isThrown,
  positionAt,
  type Observation,
  type Reply,
} from "../attempt/script";
import { DEFAULT_SECONDS, patienceFor } from "../spec/check";
import { finishedGames } from "../spec/generators";
import { batchOf, finishedGame, type Question } from "../spec/question";
import type { Verdict } from "../spec/verdict";
import type { Task } from "./pool";

const GENERATED_GAMES = 500;
/** Its scripts ask the most: after an illegal ball, they play the game on. */
const SPEC = "strict";
const NO_ANSWER = "has to be stopped";

/** A score, or a clause such as "throws in score()". Error texts are left out: wording is free. */
export type Answer = number | string;

/** The few games that it takes to tell apart all attempts that any game played told apart. */
export interface CrossPlay {
  /** For each attempt, how many games it played. */
  readonly played: readonly number[];
  readonly questions: readonly Question[];
  /** For each attempt, in step with the questions. It ends where the attempt could go no further. */
  readonly answers: readonly (readonly Answer[])[];
}

/** Every attempt's failing games, small as they are, and generated games. The plainest come first. */
export function questionsFor(verdicts: readonly Verdict[], seed: number): Question[] {
  const failing = verdicts
    .flatMap(({ stages }) => stages)
    .flatMap(({ failure }) => (failure?.kind === "game" ? [failure.question] : []));
  const pins = ({ rolls }: Question): number => rolls.reduce((sum, ball) => sum + ball, 0);
  const distinct = [...new Map(failing.map((each) => [JSON.stringify(each), each])).values()].sort(
    (a, b) => pins(a) - pins(b),
  );
  return [
    ...distinct.filter(({ kind }) => kind === "finished"),
    ...fc.sample(finishedGames(), { seed, numRuns: GENERATED_GAMES }).map(finishedGame),
    ...distinct.filter(({ kind }) => kind !== "finished" && kind !== "illegal"),
    ...distinct.filter(({ kind }) => kind === "illegal"),
  ];
}

function inWords(reply: Reply): Answer {
  if (typeof reply === "number") return reply;
  if (reply.kind === "accepted") return "accepts it";
  if (reply.kind === "value") return `gives ${reply.text}`;
  if (reply.call === "roll") return `throws at ball ${reply.ball + 1}`;
  return reply.call === "score" ? "throws in score()" : "throws in its constructor";
}

function answerTo(question: Question, observation: Observation): Answer {
  const [first, last] = [observation[0], inWords(observation.at(-1)!)];
  if (question.kind !== "illegal") return last;
  if (!isThrown(first) || first.call !== "roll" || first.ball < question.at) return inWords(first);
  if (first.accident) return "crashes on it";
  return `refuses it, and in the end ${typeof last === "number" ? `gives ${last}` : last}`;
}

async function answersOf(attempt: Attempt, questions: readonly Question[]): Promise<Answer[]> {
  if (questions.length === 0) return [];
  const batch = batchOf(questions, SPEC);
  try {
    const observations = observationsOf(await attempt.play(batch, "apart"));
    return observations.map((observation, index) => answerTo(questions[index], observation));
  } catch (error) {
    if (!(error instanceof Stopped) || error.stop.phase !== "step") throw error;
    // The answers before the stop went down with the child.
    const { script } = positionAt(batch, error.stop.at);
    const before = await answersOf(attempt, questions.slice(0, script));
    return before.length === script && !before.includes(NO_ANSWER)
      ? [...before, NO_ANSWER]
      : before;
  }
}

/** An attempt with no layout has no scorer to play. */
export const CROSS_PLAY: Task<
  Layout | undefined,
  { questions: readonly Question[]; timeout?: number },
  Answer[]
> = {
  name: "cross-play",
  async run(layout, { questions, timeout }, sandbox) {
    if (!layout) return [];
    try {
      sandbox.begin(timeout ?? DEFAULT_SECONDS, patienceFor(timeout));
      const attempt = await Attempt.open(await compile(layout), layout.choices, sandbox);
      return await answersOf(attempt, questions);
    } catch (error) {
      if (error instanceof Unloadable || error instanceof Stopped) return [];
      throw error;
    } finally {
      sandbox.rest();
    }
  },
};

/** Keeps a question only if it parts two attempts that had agreed until then. */
export function crossPlayOf(
  questions: readonly Question[],
  answers: readonly (readonly Answer[])[],
): CrossPlay {
  let alike = [answers];
  const kept = [...questions.keys()].filter((index) => {
    const parted = alike.map((rows) => {
      const answering = rows.filter((row) => index < row.length);
      const distinct = new Set(answering.map((row) => row[index]));
      return [...distinct].map((answer) => answering.filter((row) => row[index] === answer));
    });
    alike = parted.flat();
    return parted.some((parts) => parts.length > 1);
  });
  return {
    played: answers.map((row) => row.length),
    questions: kept.map((index) => questions[index]),
    answers: answers.map((row) => kept.filter((index) => index < row.length).map((i) => row[i])),
  };
}
