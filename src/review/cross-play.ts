// Plays the same games on every attempt, so that any two can be shown a game on which they differ.
import type { Task } from "../check/pool";
import { isThrown, type Observation, type Reply } from "../laws/observation";
import type { Question } from "../laws/question";
import { ask } from "../languages/ask";
import { Unloadable } from "../attempt/errors";
import type { Choices } from "../attempt/kata-json";
import { limitsFor, openRunner } from "../languages/open-runner";
import { Stopped, stopIn, type Runner } from "../languages/runner";
import { canBeAsked } from "./askable";
import { withoutRepeats, type CrossQuestion } from "./cross-questions";

const NO_ANSWER = "has to be stopped";

/**
 * A score, or a clause such as "throws at ball 3". Error texts are left out: wording is free.
 * It is null where the question was not put, because of the scorer's shape.
 */
export type CrossAnswer = number | string | null;

/** Which of all the questions one attempt was asked. */
export interface Coverage {
  /** How many it came to, before it could go no further. */
  readonly reached: number;
  /** The indexes of those among them that its shape can't be asked. */
  readonly unasked: readonly number[];
}

/** The few games that it takes to tell apart all attempts that any game played told apart. */
export interface CrossPlay {
  /** For each attempt. */
  readonly played: readonly Coverage[];
  readonly questions: readonly CrossQuestion[];
  /** For each attempt, in step with the questions. It ends where the attempt could go no further. */
  readonly answers: readonly (readonly CrossAnswer[])[];
}

function inWords(reply: Reply): CrossAnswer {
  if (typeof reply === "number") return reply;
  if (reply.kind === "accepted") return "accepts it";
  if (reply.kind === "value") return `gives ${reply.text}`;
  if (reply.call === "roll") return `throws at ball ${reply.ball + 1}`;
  return reply.call === "score" ? "throws when asked for the score" : "throws in its constructor";
}

function answerTo(question: Question, observation: Observation): CrossAnswer {
  const [first, last] = [observation[0], inWords(observation.at(-1)!)];
  if (question.kind !== "illegal") return last;
  if (!isThrown(first) || first.call !== "roll" || first.ball < question.at) return inWords(first);
  if (first.accident) return "crashes on it";
  return `refuses it, and in the end ${typeof last === "number" ? `gives ${last}` : last}`;
}

async function answersOf(runner: Runner, questions: readonly Question[]): Promise<CrossAnswer[]> {
  if (questions.length === 0) return [];
  try {
    const results = await ask(runner, questions, "apart");
    return results.map(({ question, observation }) => answerTo(question, observation));
  } catch (error) {
    const { script } = stopIn(error);
    if (script === undefined) throw error;
    // The answers before the stop were lost with it.
    const before = await answersOf(runner, questions.slice(0, script));
    return before.length === script && !before.includes(NO_ANSWER)
      ? [...before, NO_ANSWER]
      : before;
  }
}

/** In step with all the questions, of which it puts only those that the scorer's shape can be asked. */
async function rowOf(
  runner: Runner,
  { twist }: Choices,
  questions: readonly CrossQuestion[],
): Promise<CrossAnswer[]> {
  const askable = questions.filter((it) => it.twist === twist && canBeAsked(runner, it));
  const answers = await answersOf(runner, askable);
  const answered = new Map(answers.map((answer, index) => [askable[index], answer]));
  const firstMissed = askable.at(answers.length);
  const reached = firstMissed ? questions.slice(0, questions.indexOf(firstMissed)) : questions;
  return reached.map((question) => answered.get(question) ?? null);
}

/** Undefined stands for an attempt with no scorer to play. */
export const CROSS_PLAY: Task<
  { absolute: string; choices: Choices } | undefined,
  { questions: readonly CrossQuestion[]; timeout?: number },
  CrossAnswer[]
> = {
  name: "cross-play",
  async run(attempt, { questions, timeout }, sandbox) {
    if (!attempt) return [];
    let runner: Runner | undefined;
    try {
      runner = await openRunner(attempt.absolute, attempt.choices, sandbox, limitsFor(timeout));
      return await rowOf(runner, attempt.choices, questions);
    } catch (error) {
      // Even if the fault is the harness's, the page only says that this one could not be played.
      if (!(error instanceof Unloadable || error instanceof Stopped)) sandbox.discard();
      return [];
    } finally {
      runner?.close();
    }
  },
};

type Row = readonly CrossAnswer[];

/** The first question that both were asked, and answered differently; or -1. */
const firstDifference = (one: Row, other: Row): number =>
  one.findIndex((answer, index) => {
    const rival = other[index] ?? null;
    return answer !== null && rival !== null && answer !== rival;
  });

const coverageOf = (row: Row): Coverage => ({
  reached: row.length,
  unasked: [...row.keys()].filter((index) => row[index] === null),
});

/** Keeps a question only if it is the first to part some two attempts. */
export function crossPlayOf(
  questions: readonly CrossQuestion[],
  answers: readonly Row[],
): CrossPlay {
  const rows = withoutRepeats(answers);
  const parting = new Set(
    rows.flatMap((row, index) => rows.slice(0, index).map((other) => firstDifference(row, other))),
  );
  const kept = [...questions.keys()].filter((index) => parting.has(index));
  return {
    played: answers.map(coverageOf),
    questions: kept.map((index) => questions[index]),
    answers: answers.map((row) => kept.filter((index) => index < row.length).map((i) => row[i])),
  };
}
