// Tests worth writing, simplest first. Which faults each would catch is found by playing it.
import { playedOut } from "../bowling/possible-frames";
import type { Rolls } from "../bowling/rules";
import { finishedGame, illegalBall, scoreAfter, type Question } from "../laws/question";
import { mustRefuse, type Spec } from "../laws/specs";

export interface TestIdea {
  /** What the test is about. It is enough to write one by, and gives no numbers away. */
  readonly caption: string;
  readonly question: Question;
}

const fromFrame = (frame: number, ...balls: number[]): Rolls => [
  ...Array<number>(2 * (frame - 1)).fill(0),
  ...balls,
];

/** Each is played out with misses. */
const FINISHED: Record<string, Rolls> = {
  "open frames, with pins in the first and the tenth": [1, 2, ...fromFrame(9, 3, 4)],
  "two balls that make 10 across two frames, then more pins": [1, 6, 4, 3],
  "two balls that come to more than 10 across two frames": [1, 6, 7, 2],
  "a spare, then an open frame of two different hits": [7, 3, 4, 2],
  "a strike, then two open frames of different hits": [10, 3, 4, 2, 1],
  "a strike, then more than 10 pins across two open frames": [10, 1, 6, 7, 2],
  "two strikes running, then an open frame of two hits": [10, 10, 4, 2],
  "a spare, then a strike, then an open frame of two hits": [7, 3, 10, 4, 2],
  "a strike, then a spare, then a hit": [10, 7, 3, 4],
  "two marks with an open frame between them, then a hit": [10, 3, 4, 8, 2, 5],
  "a spare in the tenth, and a fill ball bigger than either": fromFrame(10, 6, 4, 8),
  "a strike in the tenth, then two smaller hits": fromFrame(10, 10, 3, 4),
  "a strike in the ninth, then a spare and a hit in the tenth": fromFrame(9, 10, 7, 3, 5),
  "strikes in the ninth and twice in the tenth, then a hit": fromFrame(9, 10, 10, 10, 4),
  "a spare of 0 then 10, then an open frame of two hits": [0, 10, 3, 4],
  "a strike, then a miss and a hit, then more pins": [10, 0, 3, 4, 2],
  "a strike, then a hit and a miss, then more pins": [10, 3, 0, 4, 2],
};

const UNFINISHED: Record<string, Rolls> = {
  "the score of a game that is not over, after an open frame": [3, 4],
  "the score after the first ball of a frame": [3, 4, 2],
};

/** The balls so far, and last the one to refuse. */
const ILLEGAL: Record<string, Rolls> = {
  "a negative ball": [-1],
  "a ball of more than 10": [11],
  "a ball that is not a whole number": [2.5],
  "a frame of more than 10 pins": [6, 7],
  "too many pins on the tenth frame's second ball": fromFrame(10, 6, 7),
  "fill balls of more than 10 pins, the first no strike": fromFrame(10, 10, 6, 7),
  "a ball after an open tenth frame": fromFrame(10, 3, 4, 2),
  "a ball after the fill balls": fromFrame(10, 7, 3, 5, 2),
};

const [rolls, other] = [playedOut([3, 4]), playedOut([1, 5])];
const DISTURBED: Record<string, Question> = {
  "asking for the score twice": { kind: "twice", rolls },
  "asking for the score after every ball": { kind: "between", rolls },
  "a second game after a first": { kind: "after", rolls, other },
  "two games in play at the same time": { kind: "interleaved", rolls, other },
};

function ideasFrom<Given>(
  table: Record<string, Given>,
  questionOf: (given: Given) => Question | undefined,
): TestIdea[] {
  return Object.entries(table).flatMap(([caption, given]) => {
    const question = questionOf(given);
    return question ? [{ caption, question }] : [];
  });
}

/** Those on which the spec has something to say. */
export function testIdeas(spec: Spec): TestIdea[] {
  const refusal = (balls: Rolls, goesOn: boolean): Question | undefined => {
    const [before, ball] = [balls.slice(0, -1), balls.at(-1)!];
    const question = illegalBall(before, ball, spec);
    const isAsked = mustRefuse(before, ball, spec) && (question.goesOn || !goesOn);
    return isAsked ? { ...question, goesOn } : undefined;
  };
  return [
    ...ideasFrom(FINISHED, (balls) => finishedGame(playedOut(balls))),
    ...ideasFrom(UNFINISHED, (balls) => scoreAfter(balls, spec)),
    ...ideasFrom(DISTURBED, (question) => question),
    ...ideasFrom(ILLEGAL, (balls) => refusal(balls, false)),
    ...ideasFrom({ "going on with the game after a refused ball": [6, 7] }, (balls) =>
      refusal(balls, true),
    ),
  ];
}
