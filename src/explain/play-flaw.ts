import type { Scorer } from "../bowling/scorer";
import { loadScorer, type Flaw } from "../faults/fault";
import type { Observation } from "../laws/observation";
import type { Question } from "../laws/question";
import { DEMANDS, type Spec } from "../laws/specs";
import { playBatch, replyFor, observationsOf, type Subject } from "../languages/play-batch";
import { batchOf } from "../languages/write-script";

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
    startOver: () => void (newGame = loadScorer(flaw, DEMANDS[spec].midGame === "throws")),
    newGame: () => newGame(),
    roll: (game, pins) => game.roll(pins),
    score: (game) => game.score(),
    describe: (error) => ({ text: String(error), accident: false }),
  };
  // A fault's refusals need no stack, and collecting one is most of the cost of a throw.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return observationsOf(playBatch(batchOf(questions), subject));
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
