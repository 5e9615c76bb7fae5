import fc from "fast-check";
import { framesOf } from "../../bowling/frames";
import { scoreOf } from "../../bowling/reference";
import { FRAMES, type Rolls } from "../../bowling/rules";
import { finishedGames } from "../../laws/arbitraries";
import type { ExportAnswer } from "../../languages/runner";
import type { Complaint, StyleStage } from "./style";

const GENERATED_GAMES = 100;

const zeros = (count: number): number[] => Array<number>(count).fill(0);

/** A list of gutter balls, but for these, which start at this frame. */
const withFrame = (frame: number, ...balls: number[]): number[] =>
  zeros(2 * FRAMES).toSpliced(2 * (frame - 1), balls.length, ...balls);

const inFrames = (last: number, ...balls: number[]): number[][] =>
  Array.from({ length: last }, (_, index) => withFrame(index + 1, ...balls));

/** The five invalid inputs, each with lists that have nothing else wrong, the plainest first. */
const INVALID: readonly (readonly [what: string, lists: readonly Rolls[]])[] = [
  ["fewer than 20 numbers", [zeros(19), zeros(18), []]],
  ["more than 21 numbers", [zeros(22), withFrame(10, 10, 10, 10, 0), zeros(30)]],
  ["a negative", [...inFrames(10, -1, 0), ...inFrames(10, 3, -1), withFrame(10, 6, 4, -1)]],
  ["a frame over 10", [...inFrames(10, 6, 5), ...inFrames(9, 11, 0), ...inFrames(9, 0, 11)]],
  ["anything but 0 after a strike", [...inFrames(9, 10, 3), ...inFrames(9, 10, 10)]],
];

/** The legal games that a check of the five is likeliest to refuse by mistake. */
const BORDERLINE: readonly Rolls[] = [
  zeros(20),
  [10, ...zeros(18)],
  [0, 10, 3, ...zeros(17)],
  [0, 6, 5, ...zeros(17)],
  [...zeros(18), 6, 4, 10],
  [...zeros(18), 10, 3, 4],
  Array<number>(12).fill(10),
];

const padded = (rolls: Rolls): number[] =>
  framesOf(rolls).flatMap(({ number, kind, balls }) =>
    kind === "strike" && number < FRAMES ? [...balls, 0] : balls,
  );

const written = (rolls: Rolls): string => `[${rolls.join(",")}]`;

function notRefused(what: string, rolls: Rolls, answer: ExportAnswer): Complaint[] {
  const start = `It must refuse ${what}, but for ${written(rolls)} it`;
  if ("value" in answer) return [{ text: `${start} gave ${answer.text}.` }];
  const { accident, text, place } = answer.threw;
  return accident ? [{ text: `${start} only met with an accident: ${text}`, place }] : [];
}

function notScored(game: Rolls, answer: ExportAnswer, isScorerRight: boolean): Complaint[] {
  const list = written(padded(game));
  if ("threw" in answer) {
    const { text, place } = answer.threw;
    return [{ text: `${list} is a legal game, but it threw: ${text}`, place }];
  }
  // Wrong arithmetic is for the other stages to show, unless the scorer goes round this function.
  return isScorerRight && answer.value !== scoreOf(game)
    ? [{ text: `The rules give ${scoreOf(game)} for ${list}, but it gave ${answer.text}.` }]
    : [];
}

export const INTERVIEW: StyleStage = {
  id: "refusals",
  title: "five refusals",
  rule: "bowlingScore itself refuses the five invalid inputs",
  exportName: "bowlingScore",
  hints: [
    "What must be true of the list before it is scored? Which of that holds in the tenth frame?",
    "Before scoring, throw an Error unless there are 20 or 21 numbers and none is negative. Then look at each pair: only a 0 may follow a strike, and no pair may pass 10. In the tenth, a strike is followed by real balls.",
  ],
  inquiry(seed, isScorerRight) {
    const games = [
      ...BORDERLINE,
      ...fc.sample(finishedGames(), { seed, numRuns: GENERATED_GAMES }),
    ];
    const invalid = INVALID.flatMap(([, lists]) => lists);
    return {
      calls: [...invalid, ...games.map(padded)].map((rolls) => ({ kind: "function", rolls })),
      judge: (answers) =>
        [
          games.flatMap((game, index) =>
            notScored(game, answers[invalid.length + index], isScorerRight),
          ),
          ...INVALID.map(([what, lists]) =>
            lists.flatMap((rolls) => notRefused(what, rolls, answers[invalid.indexOf(rolls)])),
          ),
        ].flatMap((complaints) => complaints.slice(0, 1)),
    };
  },
};
