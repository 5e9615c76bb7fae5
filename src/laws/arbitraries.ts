// An arbitrary makes random values, and knows how to make one of its values simpler. Games are put
// together from legal frames, so none is ever thrown away, and simpler frames make a simpler game.
import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { sum } from "../bowling/frames";
import { EVERY_FRAME, EVERY_TENTH, amongGutters } from "../bowling/possible-frames";
import { FRAMES, PINS, stateAfter, type Rolls } from "../bowling/rules";
import { DEMANDS, type Spec } from "./specs";

type FrameBalls = Arbitrary<Rolls>;

/** It shrinks towards the earliest of them in the list, which has the fewest pins. */
const anyOf = (frames: readonly Rolls[], fits: (balls: Rolls) => boolean): FrameBalls =>
  fc.constantFrom(...frames.filter(fits));

const isOpen = (balls: Rolls): boolean => sum(balls) < PINS;
const hasMiss = (balls: Rolls): boolean => balls.includes(0);

export const openFrame = anyOf(EVERY_FRAME, isOpen);
/** Open frames with no ball of 0, with a 0 first, and with a 0 anywhere. */
export const twoHits = anyOf(EVERY_FRAME, (balls) => isOpen(balls) && !hasMiss(balls));
export const missFirst = anyOf(EVERY_FRAME, (balls) => isOpen(balls) && balls[0] === 0);
export const withMiss = anyOf(EVERY_FRAME, (balls) => isOpen(balls) && hasMiss(balls));

export const spare: FrameBalls = fc
  .integer({ min: 1, max: 9 })
  .map((first) => [first, PINS - first]);
export const gutterSpare: FrameBalls = fc.constant([0, PINS]);
export const strike: FrameBalls = fc.constant([PINS]);
export const mark = fc.oneof(spare, strike);

/** With `withCrossShrink`, a mark may shrink to the first choice, an open frame. */
const anyFrame = fc.oneof(
  { withCrossShrink: true },
  { arbitrary: openFrame, weight: 3 },
  { arbitrary: withMiss, weight: 1 },
  { arbitrary: gutterSpare, weight: 1 },
  { arbitrary: spare, weight: 2 },
  { arbitrary: strike, weight: 3 },
);

/** Tenth frames with a mark and its fill balls, without a ball of 0 and with one. */
export const tenth = anyOf(EVERY_TENTH, (balls) => balls.length === 3 && !hasMiss(balls));
export const tenthWithMiss = anyOf(EVERY_TENTH, (balls) => balls.length === 3 && hasMiss(balls));

export const several = (
  frame: FrameBalls,
  minLength: number,
  maxLength: number,
): Arbitrary<Rolls[]> => fc.array(frame, { minLength, maxLength, size: "max" });

const exactly = (count: number, frame: FrameBalls): Arbitrary<Rolls[]> =>
  fc.tuple(...Array<FrameBalls>(count).fill(frame));

/** A finished game that was built around some frames. */
export interface Game {
  readonly rolls: Rolls;
  /** All the pins that fell, each counted once. */
  readonly pins: number;
  /** The frames that it was built around. */
  readonly frames: readonly Rolls[];
}

function around(frames: readonly Rolls[], start: number, others: readonly Rolls[]): Game {
  const rolls = amongGutters(0, others.toSpliced(start, frames.length, ...frames));
  return { rolls, pins: sum(rolls), frames };
}

const tenOpenFrames = exactly(FRAMES, openFrame);

/** These frames side by side, somewhere before the tenth. Every other frame is open. */
export const gameAround = (frames: Arbitrary<readonly Rolls[]>): Arbitrary<Game> =>
  fc
    .tuple(frames, fc.nat(FRAMES - 1), tenOpenFrames)
    .map(([run, start, others]) => around(run, start % (FRAMES - run.length), others));

/** These frames at the end of the game. Every other frame is open. */
export const gameEndingIn = (frames: Arbitrary<readonly Rolls[]>): Arbitrary<Game> =>
  fc.tuple(frames, tenOpenFrames).map(([run, others]) => around(run, FRAMES - run.length, others));

export const gameWith = (...frames: FrameBalls[]): Arbitrary<Game> =>
  gameAround(fc.tuple(...frames));
export const endingWith = (...frames: FrameBalls[]): Arbitrary<Game> =>
  gameEndingIn(fc.tuple(...frames));

/** Frames and lists of frames, one after another. */
export function inTurn(...parts: Arbitrary<Rolls | Rolls[]>[]): Arbitrary<Rolls[]> {
  const asList = (part: Rolls | Rolls[]): Rolls[] =>
    typeof part[0] === "number" ? [part as Rolls] : (part as Rolls[]);
  return fc.tuple(...parts).map((made) => ([] as Rolls[]).concat(...made.map(asList)));
}

/** A game that starts with these frames. A mark in the tenth takes its fill balls from the next. */
const gameOf = (frames: Arbitrary<Rolls[]>): Arbitrary<number[]> =>
  frames.map((all) => amongGutters(0, all));

/** Legal finished games, rich in strikes, spares and zeros. They shrink towards the gutter game. */
export const finishedGames = (): Arbitrary<number[]> => gameOf(exactly(FRAMES + 2, anyFrame));

/** Games with at least two marks that an open frame keeps apart. */
export function gamesWithMarksApart(): Arbitrary<Rolls> {
  const [few, rest] = [several(anyFrame, 0, 3), exactly(FRAMES - 1, anyFrame)];
  return gameOf(inTurn(few, mark, openFrame, few, mark, rest));
}

/** Legal games that are not over: from no ball at all to one ball short. */
export const unfinishedGames = (): Arbitrary<number[]> =>
  fc
    .tuple(finishedGames(), fc.nat(2 * FRAMES))
    .map(([rolls, length]) => rolls.slice(0, length % rolls.length));

/** Games that pause after an open frame, which leaves no bonus owed. */
export const settledGames = (): Arbitrary<Rolls> =>
  inTurn(several(anyFrame, 0, FRAMES - 2), openFrame).map((frames) => frames.flat());

const negative = fc.integer({ min: -10, max: -1 });
const fraction = fc.nat(PINS - 1).map((pins) => pins + 0.5);
const notWhole = fc.oneof({ arbitrary: fraction, weight: 2 }, fc.constant(NaN));

/** Pins that are illegal at some points of a game, or at all of them. */
export const illegalPins = fc.oneof({ arbitrary: fc.nat(PINS + 1), weight: 4 }, negative, notWhole);

/** A legal game so far, and a whole number of pins that can't fall next. */
const impossibleBalls = (): Arbitrary<{ rolls: number[]; ball: number }> =>
  fc.oneof(
    fc.tuple(unfinishedGames(), fc.nat(PINS)).map(([rolls, more]) => ({
      rolls,
      ball: stateAfter(rolls).standing + 1 + more,
    })),
    fc.record({ rolls: unfinishedGames(), ball: negative }, { noNullPrototype: true }),
    fc.record({ rolls: finishedGames(), ball: fc.nat(PINS) }, { noNullPrototype: true }),
  );

/** A legal game so far, and a ball that may not follow it. */
export const illegalBalls = (): Arbitrary<{ rolls: number[]; ball: number }> =>
  fc.oneof(
    { arbitrary: impossibleBalls(), weight: 3 },
    fc.record({ rolls: unfinishedGames(), ball: notWhole }, { noNullPrototype: true }),
  );

/** Those of the illegal balls on which the spec wants a throw. */
export const refusedBalls = (spec: Spec): Arbitrary<{ rolls: number[]; ball: number }> =>
  DEMANDS[spec].refuses.includes("not-whole") ? illegalBalls() : impossibleBalls();
