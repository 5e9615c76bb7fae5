import type { Spec } from "../attempt/find/kata-json";
import { playBatch, replyFor, type Subject } from "../attempt/play-batch";
import { observationsOf, type Observation } from "../attempt/script";
import type { Scorer } from "../bowling/scorer";
import { loadScorer, type Flaw } from "../faults/fault";
import { batchOf, type Question } from "./question";

/** What a scorer with this flaw does with the very scripts that an attempt gets. */
export function playFlaw(flaw: Flaw, questions: readonly Question[], spec: Spec): Observation[] {
  // Most faults are arithmetic alone, and on finished games that needs no scorer around it.
  const { total } = flaw;
  if (
    total &&
    Object.keys(flaw).length === 1 &&
    questions.every(({ kind }) => kind === "finished")
  ) {
    return questions.map(({ rolls }) => [replyFor(total(rolls))]);
  }
  let newGame: () => Scorer;
  const subject: Subject<Scorer> = {
    startOver: () => void (newGame = loadScorer(flaw, spec === "exercism")),
    newGame: () => newGame(),
    roll: (game, pins) => game.roll(pins),
    score: (game) => game.score(),
    describe: (error) => ({ text: String(error), accident: false }),
  };
  // A fault's refusals need no stack, and collecting one is most of the cost of a throw.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return observationsOf(playBatch(batchOf(questions, spec), subject));
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
