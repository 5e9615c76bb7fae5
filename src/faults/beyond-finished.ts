import { framesOf, sum, type Frame } from "../bowling/frames";
import { scoreOf } from "../bowling/reference";
import type { Rolls } from "../bowling/rules";
import type { Scorer } from "../bowling/scorer";
import { noScoreYet, type Fault, type Flaw } from "./fault";

const SO_FAR = [
  "What should a frame or ball that has not been rolled yet add to the score?",
  "Add up what has been rolled so far, and count each missing ball as 0.",
] as const;

const counting = (counts: (frame: Frame) => boolean): Flaw => ({
  midGame: (rolls) =>
    sum(
      framesOf(rolls)
        .filter(counts)
        .map(({ points }) => points),
    ),
});

export const UNFINISHED_FAULTS: readonly Fault[] = [
  {
    id: "nan-mid-game",
    stage: "unfinished",
    specs: ["classic", "strict"],
    cause: "the score is NaN until the game is over",
    hints: SO_FAR,
    forms: [{ midGame: () => NaN }],
  },
  {
    id: "throws-mid-game",
    stage: "unfinished",
    specs: ["classic", "strict"],
    cause: "score() throws until the game is over",
    hints: SO_FAR,
    forms: [{ midGame: noScoreYet }],
  },
  {
    id: "zero-mid-game",
    stage: "unfinished",
    specs: ["classic", "strict"],
    cause: "the score stays 0 until the game is over",
    hints: SO_FAR,
    forms: [{ midGame: () => 0 }],
  },
  {
    id: "settled-frames-only",
    stage: "unfinished",
    specs: ["strict"],
    cause: "a frame counts for nothing until it and its bonus are complete",
    hints: SO_FAR,
    forms: [counting(({ kind, owed }) => kind !== "unfinished" && owed === 0)],
  },
  {
    id: "half-frame-left-out",
    stage: "unfinished",
    specs: ["strict"],
    cause: "a frame's first ball is not counted until its second is rolled",
    hints: SO_FAR,
    forms: [counting(({ kind }) => kind !== "unfinished")],
  },
  {
    id: "scores-before-the-end",
    stage: "unfinished",
    specs: ["exercism"],
    cause: "score() answers before the game is over",
    hints: [
      "How can you tell that the last ball has been rolled?",
      "Throw from score() until ten frames, and the fill balls that they earn, are all there.",
    ],
    forms: [{ midGame: scoreOf }],
  },
];

/** Games whose `score` is replaced, with a memory of its own for each game. */
const rescoring = (makeScore: (game: Scorer) => () => number): Flaw => ({
  memory: (newGame) => () => {
    const game = newGame();
    return { roll: game.roll, score: makeScore(game) };
  },
});

const addingUp = rescoring((game) => {
  let field = 0;
  return () => (field += game.score());
});

/** Games over a bare list of balls, which may be shared or used up. */
const overList = (
  listFor: () => () => number[],
  read: (list: number[]) => Rolls = (list) => list,
): Flaw => ({
  memory: (_, total) => {
    const nextList = listFor();
    return () => {
      const list = nextList();
      return { roll: (pins) => void list.push(pins), score: () => total(read(list)) };
    };
  },
});

const usingUp = overList(
  () => () => [],
  (list) => list.splice(0),
);

const LEAVE_ALONE = [
  "What is different about the game after score() has run?",
  "Work with local variables in score(), and leave the game's fields and its list of balls as they are.",
] as const;

const OWN_BALLS = [
  "Where are the balls kept, and how many of that list are there?",
  "Make the list in the constructor, as a field of the game: not at the top of the file, static, or on the prototype.",
] as const;

export const STATE_FAULTS: readonly Fault[] = [
  {
    id: "score-adds-to-field",
    stage: "state",
    cause: "each call of score() counts the game again, on top of its last answer",
    hints: LEAVE_ALONE,
    forms: [addingUp, { ...addingUp, midGame: () => NaN }, { ...addingUp, midGame: noScoreYet }],
  },
  {
    id: "score-uses-up-balls",
    stage: "state",
    cause: "once score() has counted a ball, the next call leaves it out",
    hints: LEAVE_ALONE,
    forms: [
      usingUp,
      {
        ...usingUp,
        total: (rolls) => (rolls.length < 11 ? NaN : scoreOf(rolls)),
      },
    ],
  },
  {
    id: "first-answer-kept",
    stage: "state",
    specs: ["classic", "strict"],
    cause: "score() repeats its first answer, whatever is rolled since",
    hints: [
      "When does a remembered score go out of date?",
      "Work the score out on every call, or forget it on every roll.",
    ],
    forms: [
      rescoring((game) => {
        let kept: number | undefined;
        return () => (kept ??= game.score());
      }),
    ],
  },
  {
    id: "games-share-balls",
    stage: "state",
    cause: "each game scores the balls of all games, as if they shared one list",
    hints: OWN_BALLS,
    forms: [
      overList(
        (shared: number[] = []) =>
          () =>
            shared,
      ),
    ],
  },
  {
    id: "new-game-resets-the-others",
    stage: "state",
    cause: "all games score the same balls: those rolled since the newest game began",
    hints: OWN_BALLS,
    forms: [
      overList(
        (shared: number[] = []) =>
          () => ((shared.length = 0), shared),
      ),
    ],
  },
];
