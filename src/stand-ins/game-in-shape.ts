import { scoreOf } from "../bowling/reference";
import { stateAfter, type Rolls } from "../bowling/rules";
import type { Scorer } from "../bowling/scorer";
import type { Way } from "../fit/way";
import { varied, type Notation } from "../fit/notation/notation";
import { ballsIn } from "../fit/notation/read-back";
import type { Recorder } from "./usage";
import { isWholeGame } from "../fit/notation/forms";

/** What every kind of stand-in is made from. */
export interface StandInScorers {
  readonly newScorer: () => Scorer;
  readonly recorder: Recorder;
}

/** One game of a stand-in, which takes its balls in the form that the learner's code does. */
export interface GameInShape {
  take(args: readonly unknown[]): void;
  score(): number;
}

function ballByBall(
  { player, isBallFirst }: Way,
  { newScorer, recorder }: StandInScorers,
): GameInShape {
  const scorer = newScorer();
  const players = new Set<unknown>();
  return {
    take(args) {
      const [pins, other, list] = player && !isBallFirst ? args.toReversed() : args;
      if (player && players.add(other).size > 1) recorder.usage.open ??= "has several players";
      // forEach(game.roll) passes an index and the list too; a second ball is another interface.
      if (!player && args.length > 1 && !Array.isArray(list))
        recorder.usage.open ??= "passes more than one ball at a time";
      scorer.roll(pins as number);
    },
    score: () => scorer.score(),
  };
}

/** A scorer that has no strikes yet does not show whether its list is padded. */
function mayBePadded(
  rolls: Rolls,
  calls: readonly (readonly unknown[])[],
  notation: Notation,
): boolean {
  const padded = ballsIn(calls, varied(notation, "zero-after-strike"));
  return padded !== undefined && stateAfter(padded).over && scoreOf(padded) !== scoreOf(rolls);
}

/** The balls go to the scorer only once it is asked, as a later frame can change how one is read. */
function written(notation: Notation, { newScorer, recorder }: StandInScorers): GameInShape {
  const isWhole = isWholeGame(notation);
  let calls: (readonly unknown[])[] = [];
  let rolls: Rolls | undefined = [];
  let [scorer, rolled] = [newScorer(), 0];
  return {
    take(args) {
      if (isWhole) [calls, scorer, rolled] = [[], newScorer(), 0];
      calls.push(args);
      rolls = ballsIn(calls, notation);
      recorder.usage.called = true;
      if (!rolls) recorder.usage.open ??= "gives something other than a legal game";
      else if (isWhole && !stateAfter(rolls).over)
        recorder.usage.open ??= "gives an unfinished game";
      else if (mayBePadded(rolls, calls, notation))
        recorder.usage.open ??= "gives a list in which a 0 after a strike may be padding";
    },
    score() {
      if (!rolls) return NaN;
      for (; rolled < rolls.length; rolled++) scorer.roll(rolls[rolled]);
      return scorer.score();
    },
  };
}

export const gameInShape = (way: Way, scorers: StandInScorers): GameInShape =>
  way.notation ? written(way.notation, scorers) : ballByBall(way, scorers);

/** For a game or state that never changes: each is scored by playing its own balls anew. */
export function replayed(rolls: readonly unknown[], { newScorer }: StandInScorers): Scorer {
  const scorer = newScorer();
  for (const pins of rolls) scorer.roll(pins as number);
  return scorer;
}
