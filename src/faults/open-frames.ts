import { framesOf, sum } from "../bowling/frames";
import type { Rolls } from "../bowling/rules";
import type { Fault } from "./fault";
import { walk } from "./walk";

/** Takes the balls one by one, so that any two neighbours can make a spare, which uses up this many. */
function ballByBall(rolls: Rolls, ballsInSpare: 1 | 2 | 3): number {
  let total = 0;
  const fillBalls = framesOf(rolls)[9]?.bonus.length ?? 0;
  for (let ball = 0; ball < rolls.length - fillBalls;) {
    const [a, b = 0, c = 0] = [rolls[ball], rolls[ball + 1], rolls[ball + 2]];
    const isSpare = a !== 10 && a + b === 10;
    total += a === 10 ? a + b + c : isSpare ? [a + c, 10 + c, 10 + 2 * c][ballsInSpare - 1] : a;
    ball += isSpare ? ballsInSpare : 1;
  }
  return total;
}

export const OPEN_FRAME_FAULTS: readonly Fault[] = [
  {
    id: "score-stays-zero",
    stage: "open",
    cause: "the score stays 0 whatever is rolled",
    hints: [
      "Where does a ball go once roll() has it?",
      "Keep each ball in roll(), and add them up in score().",
    ],
    forms: [{ total: () => 0 }],
  },
  {
    id: "only-last-ball-counts",
    stage: "open",
    cause: "only the last ball counts",
    hints: [
      "What happens to the earlier balls when a new one comes?",
      "Add each ball to what you have, rather than replacing it.",
    ],
    forms: [{ total: (rolls) => rolls.at(-1) ?? 0 }],
  },
  {
    id: "only-ten-balls-count",
    stage: "open",
    cause: "only the first ten balls count",
    hints: [
      "Does your loop count frames, or balls?",
      "Loop over ten frames, and move on two balls for each open one.",
    ],
    forms: [{ total: (rolls) => sum(rolls.slice(0, 10)) }],
  },
  {
    id: "tenth-frame-left-out",
    stage: "open",
    cause: "the tenth frame's pins are left out",
    hints: [
      "How many frames get added up?",
      "Add all ten: look at the bounds of the loop, and at when a frame is stored.",
    ],
    forms: [walk(({ frame }) => frame === 10 && 0)],
  },
  {
    id: "first-frame-left-out",
    stage: "open",
    cause: "the first frame's pins are left out",
    hints: ["Which frame is added first?", "Start from the first frame: lists count from 0."],
    forms: [walk(({ frame }) => frame === 1 && 0)],
  },
  {
    id: "spare-across-frames",
    stage: "open",
    cause: "two balls that make 10 earn a bonus even when they are in different frames",
    hints: [
      "Are the two balls that make 10 in the same frame?",
      "Walk the game a frame at a time, and look for a spare only at the start of a frame.",
    ],
    forms: [
      { total: (rolls) => ballByBall(rolls, 2) },
      { total: (rolls) => ballByBall(rolls, 1) },
      { total: (rolls) => ballByBall(rolls, 3) },
    ],
  },
  {
    id: "pin-limit-across-frames",
    stage: "open",
    cause: "two balls that come to more than 10 are refused even when they are in different frames",
    hints: [
      "When are all ten pins set up again?",
      "Compare a ball with the one before it only if both are in the same frame.",
    ],
    forms: [
      {
        refusesLegal: ({ pins, before, state }) =>
          state.owedNext === 0 && !state.filling && pins + (before.at(-1) ?? 0) > 10,
      },
      { refusesLegal: ({ pins, before }) => pins + (before.at(-1) ?? 0) > 10 },
    ],
  },
  {
    id: "gutter-ball-refused",
    stage: "open",
    cause: "a ball of 0 is refused",
    hints: [
      "Is 0 a legal number of pins, and is it truthy?",
      "Refuse a ball only if it is below 0: `!pins` and `pins <= 0` catch a miss too.",
    ],
    forms: [{ refusesLegal: ({ pins }) => pins === 0 }],
  },
];
