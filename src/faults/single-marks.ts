import { sum } from "../bowling/frames";
import type { Fault } from "./fault";
import { strayingWalk, walk } from "./walk";

const SPARE_TIP = "Score a spare as 10 plus the one ball that follows it.";
const STRIKE_TIP = "Score a strike as 10 plus the two balls that follow it.";
const WHICH_BALL = "Which ball, exactly, does a spare earn?";
const HOW_MANY = "How many balls does a strike earn, and how many do you add?";
const HOW_LONG = "How many balls long is a frame with a strike?";

const NO_SPARE_BONUS = {
  stage: "spare",
  cause: "a spare earns no bonus",
  hints: ["What does a spare earn, beyond its ten pins?", SPARE_TIP],
} as const;

export const SPARE_FAULTS: readonly Fault[] = [
  {
    ...NO_SPARE_BONUS,
    id: "spare-earns-nothing",
    forms: [
      walk(({ spare, frame }) => spare && frame < 10 && 10),
      walk(({ spare }) => spare && 10),
    ],
  },
  {
    ...NO_SPARE_BONUS,
    id: "no-bonuses",
    forms: [
      { total: sum },
      { total: (rolls) => sum(rolls.slice(0, 20)) },
      { total: sum, refusesLegal: ({ before }) => before.length === 20 },
    ],
  },
  {
    id: "spare-earns-two-balls",
    stage: "spare",
    cause: "a spare earns both balls of the next frame",
    hints: ["How many balls does a spare earn?", SPARE_TIP],
    forms: [walk(({ spare, c, d }) => spare && 10 + c + d)],
  },
  {
    id: "spare-earns-wrong-ball",
    stage: "spare",
    cause: "a spare earns the second ball of the next frame, not the first",
    hints: [WHICH_BALL, SPARE_TIP],
    forms: [walk(({ spare, d, frame }) => spare && frame < 10 && 10 + d)],
  },
  {
    id: "spare-earns-own-ball",
    stage: "spare",
    cause: "a spare earns its own second ball, not the next one",
    hints: [
      WHICH_BALL,
      "A spare takes two balls, so its bonus is two places after the frame's first ball.",
    ],
    forms: [walk(({ spare, b }) => spare && 10 + b)],
  },
  {
    id: "spare-bonus-twice",
    stage: "spare",
    cause: "a spare's bonus is added twice",
    hints: [
      "In how many places is the bonus added?",
      "The ball after a spare counts once in its own frame, and once as the bonus.",
    ],
    forms: [walk(({ spare, c }) => spare && 10 + 2 * c)],
  },
  {
    id: "spare-is-one-ball-long",
    stage: "spare",
    cause: "after a spare, it scores as if the next frame started one ball too early",
    hints: [
      "How many balls long is a frame with a spare?",
      "Move on two balls after a spare. Only a strike is one ball long.",
    ],
    forms: [walk(({ spare, c }) => spare && [10 + c, 1])],
  },
];

export const STRIKE_FAULTS: readonly Fault[] = [
  {
    id: "strike-earns-nothing",
    stage: "strike",
    cause: "a strike earns no bonus",
    hints: ["What does a strike earn, beyond its ten pins?", STRIKE_TIP],
    forms: [walk(({ strike }) => strike && 10)],
  },
  {
    id: "strike-earns-one-ball",
    stage: "strike",
    cause: "a strike earns only one bonus ball",
    hints: [HOW_MANY, STRIKE_TIP],
    forms: [walk(({ strike, b }) => strike && 10 + b)],
  },
  {
    id: "strike-earns-second-ball-only",
    stage: "strike",
    cause: "a strike earns the second ball after it, but not the first",
    hints: [HOW_MANY, STRIKE_TIP],
    forms: [walk(({ strike, c }) => strike && 10 + c)],
  },
  {
    id: "strike-earns-three-balls",
    stage: "strike",
    cause: "a strike earns three bonus balls",
    hints: [HOW_MANY, STRIKE_TIP],
    forms: [walk(({ strike, b, c, d }) => strike && 10 + b + c + d)],
  },
  {
    id: "strike-bonus-one-ball-late",
    stage: "strike",
    cause: "a strike's bonus starts one ball too late",
    hints: [
      "Where in the list is the first ball after a strike?",
      "A strike is one ball, so its bonus is the next two places, not the two after those.",
    ],
    forms: [walk(({ strike, c, d }) => strike && 10 + c + d)],
  },
  {
    id: "no-strike-rule",
    stage: "strike",
    cause: "it scores as if a strike did not end its frame, and the balls came in ten pairs",
    hints: [HOW_LONG, `${STRIKE_TIP} Then move on one ball, not two.`],
    forms: strayingWalk(({ strike, a, b, c }) => strike && [a + b + (b === 0 ? c : 0), 2]),
  },
  {
    id: "strike-is-two-balls-long",
    stage: "strike",
    cause: "after a strike, it scores as if the next frame started one ball too late",
    hints: [HOW_LONG, "Move on one ball after a strike: no 0 is rolled to fill its frame."],
    forms: [
      ...strayingWalk(({ strike, b, c }) => strike && [10 + b + c, 2]),
      ...strayingWalk(({ strike, c, d }) => strike && [10 + c + d, 2]),
    ],
  },
  {
    id: "strike-shifts-pin-limit",
    stage: "strike",
    cause: "after a strike, two balls of different frames are refused for coming to more than 10",
    hints: [
      HOW_LONG,
      "Keep track of which ball of the frame comes next. After a strike, the count of balls no longer tells.",
    ],
    forms: [
      {
        refusesLegal: ({ pins, before }) =>
          before.length % 2 === 1 &&
          Math.max(pins, before.at(-1)!) < 10 &&
          pins + before.at(-1)! > 10,
      },
    ],
  },
  {
    id: "strike-refused",
    stage: "strike",
    cause: "a ball of 10 is refused",
    hints: [
      "What is the most that one ball can fell?",
      "Allow 10 itself: refuse only what is above it.",
    ],
    forms: [{ refusesLegal: ({ pins }) => pins === 10 }],
  },
];
