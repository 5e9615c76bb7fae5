import fc from "fast-check";
import { scoreOf } from "../../bowling/reference";
import type { Rolls } from "../../bowling/rules";
import { finishedGames } from "../../laws/arbitraries";
import type { ExportAnswer } from "../../languages/runner";
import type { Complaint, StyleStage } from "./style";
import { INVALID_INPUTS } from "../../faults/invalid-inputs";
import { padded } from "../../fit/notation/notation";

const GENERATED_GAMES = 100;

const zeros = (count: number): number[] => Array<number>(count).fill(0);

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
    const invalid = INVALID_INPUTS.flatMap(({ examples }) => examples);
    return {
      calls: [...invalid, ...games.map(padded)].map((rolls) => ({ kind: "function", rolls })),
      judge: (answers) =>
        [
          games.flatMap((game, index) =>
            notScored(game, answers[invalid.length + index], isScorerRight),
          ),
          ...INVALID_INPUTS.map(({ what, examples }) =>
            examples.flatMap((rolls) => notRefused(what, rolls, answers[invalid.indexOf(rolls)])),
          ),
        ].flatMap((complaints) => complaints.slice(0, 1)),
    };
  },
};
