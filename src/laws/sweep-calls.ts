import { playedOut } from "../bowling/possible-frames";
import type { Rolls } from "../bowling/rules";
import { anotherGame, askScore, callsOf, legalBall, refusedBall, type Move } from "./calls";
import { stageOf, type Question } from "./question";
import type { Spec } from "./specs";
import { SAMPLE_GAMES } from "./sweep-games";

const LEGAL = [legalBall(3), legalBall(10), askScore, anotherGame];
/** 8 is too many only in mid-frame, and 0 only after the end. */
const ILLEGAL = [8, 0, 11, -1, 0.5].map(refusedBall);

const NINE_FRAMES = Array<number>(18).fill(0);
/** A new game, half a frame, a bonus owed, each point of the tenth, and the end. */
const STARTS: readonly Rolls[] = [
  [],
  [6],
  [10],
  [...NINE_FRAMES, 6],
  [...NINE_FRAMES, 10],
  [...NINE_FRAMES, 10, 6],
  playedOut([3, 4]),
];

/** Every sequence of this many moves. */
const sequencesOf = (moves: readonly Move[], length: number): Move[][] =>
  length === 0
    ? [[]]
    : sequencesOf(moves, length - 1).flatMap((start) => moves.map((move) => [...start, move]));

/** What the moves left behind shows in the answers that follow: now, and once the frame is over. */
const FOLLOW_UP = [askScore, legalBall(1), askScore, legalBall(2), askScore];

const fromEveryStart = (sequences: readonly Move[][]): Move[][] =>
  STARTS.flatMap((start) =>
    sequences.map((moves) => [...start.map(legalBall), ...moves, ...FOLLOW_UP]),
  );

/** The other game is begun, this is done in it, and the first game goes on. */
const inOtherGame = (move: Move): Move[] => [anotherGame, legalBall(3), move, anotherGame];

/** Whole games with these moves before and after every ball. */
const throughout = (...moves: Move[]): Move[][] =>
  SAMPLE_GAMES.map((rolls) => [...moves, ...rolls.flatMap((pins) => [legalBall(pins), ...moves])]);

/** Skipped moves make many sequences alike, and each is asked once. */
function questionsOf(sequences: readonly Move[][], spec: Spec): Question[] {
  const questions = sequences.map((moves) => callsOf(moves, spec));
  return [...new Map(questions.map((each) => [JSON.stringify(each.calls), each])).values()];
}

export const stateSequences = (spec: Spec): Question[] =>
  questionsOf(
    [
      ...fromEveryStart(sequencesOf(LEGAL, 2)),
      ...fromEveryStart([inOtherGame(askScore)]),
      ...throughout(askScore, askScore),
      ...throughout(askScore, anotherGame, legalBall(3), askScore, anotherGame),
    ],
    spec,
  );

export const illegalSequences = (spec: Spec): Question[] =>
  questionsOf(
    [
      ...fromEveryStart(sequencesOf([...LEGAL, ...ILLEGAL], 2)),
      ...fromEveryStart(
        ILLEGAL.flatMap((ball) => LEGAL.map((move) => [ball, move, refusedBall(8), ball])),
      ),
      ...fromEveryStart(ILLEGAL.map(inOtherGame)),
      ...throughout(askScore, ...ILLEGAL),
    ],
    spec,
  ).filter((question) => stageOf(question) === "illegal");
