import type { Fault } from "./fault";
import { byTheRules, walk, type Quirk } from "./walk";

const COUNT_ONCE = [
  "How many times does a fill ball count?",
  "A fill ball counts once. It is the tenth frame's bonus: it starts no frame, and earns nothing itself.",
] as const;

const FILL_BALLS = [
  "What does a mark in the tenth frame earn, with no frame after it?",
  "A spare in the tenth gets one fill ball and a strike gets two. Take them, and add each once.",
] as const;

const NINTH = [
  "Which balls follow a mark in the ninth frame?",
  "The ninth is scored like any frame: a spare earns the tenth's first ball, a strike its first two.",
] as const;

const FRESH_PINS = [
  "How many pins stand once all ten are down in the tenth frame?",
  "Set all ten pins up again whenever the tenth frame clears them.",
] as const;

const inTenth =
  (quirk: Quirk): Quirk =>
  (look) =>
    look.frame === 10 && quirk(look);
const inNinth =
  (quirk: Quirk): Quirk =>
  (look) =>
    look.frame === 9 && quirk(look);

export const TENTH_FRAME_FAULTS: readonly Fault[] = [
  {
    id: "fill-balls-as-eleventh-frame",
    stage: "tenth",
    cause: "after a strike in the tenth, two fill balls that leave pins standing count twice",
    hints: COUNT_ONCE,
    forms: [
      walk(inTenth(({ strike, b, c }) => strike && b + c < 10 && 10 + 2 * (b + c))),
      walk(inTenth(({ strike, b, c }) => strike && b < 10 && 10 + 2 * (b + c))),
      walk(inTenth(({ strike, b, c }) => strike && 10 + 2 * (b + c))),
    ],
  },
  {
    id: "no-ten-frame-limit",
    stage: "tenth",
    cause: "fill balls count a second time, as if they were frames of their own",
    hints: COUNT_ONCE,
    forms: [walk(byTheRules, { endless: true }), walk(byTheRules, { endless: true, missing: NaN })],
  },
  {
    id: "fill-balls-counted-twice",
    stage: "tenth",
    cause: "every fill ball is counted twice",
    hints: COUNT_ONCE,
    forms: [
      walk(inTenth(({ strike, spare, b, c }) => (strike ? 10 + 2 * (b + c) : spare && 10 + 2 * c))),
    ],
  },
  {
    id: "spare-fill-ball-counted-twice",
    stage: "tenth",
    cause: "the fill ball after a spare in the tenth is counted twice",
    hints: COUNT_ONCE,
    forms: [walk(inTenth(({ spare, c }) => spare && 10 + 2 * c))],
  },
  {
    id: "fill-balls-ignored",
    stage: "tenth",
    cause: "fill balls add nothing",
    hints: FILL_BALLS,
    forms: [walk(inTenth(({ strike, spare }) => (strike || spare) && 10))],
  },
  {
    id: "third-ball-ignored",
    stage: "tenth",
    cause: "the tenth frame's third ball adds nothing",
    hints: FILL_BALLS,
    forms: [walk(inTenth(({ a, b }) => a + b))],
  },
  {
    id: "spare-fill-ball-ignored",
    stage: "tenth",
    cause: "the fill ball after a spare in the tenth adds nothing",
    hints: FILL_BALLS,
    forms: [walk(inTenth(({ spare }) => spare && 10))],
  },
  {
    id: "one-fill-ball-after-strike",
    stage: "tenth",
    cause:
      "after a strike in the tenth, the last ball is dropped unless the first fill ball is a strike",
    hints: FILL_BALLS,
    forms: [
      walk(inTenth(({ strike, b }) => strike && b < 10 && 10 + b)),
      walk(inTenth(({ strike, b, c }) => strike && b + c < 10 && 10 + b)),
    ],
  },
  {
    id: "ninth-strike-takes-three",
    stage: "tenth",
    cause:
      "a strike in the ninth, before a spare in the tenth, earns all three of the tenth's balls",
    hints: NINTH,
    forms: [walk(inNinth(({ strike, b, c, d }) => strike && b < 10 && b + c === 10 && 20 + d))],
  },
  {
    id: "ninth-strike-takes-whole-tenth",
    stage: "tenth",
    cause: "a strike in the ninth earns every ball of the tenth, the third included",
    hints: NINTH,
    forms: [walk(inNinth(({ strike, b, c, d }) => strike && 10 + b + c + d))],
  },
  {
    id: "ninth-strike-misses-fill-ball",
    stage: "tenth",
    cause: "a strike in the ninth, before a strike in the tenth, does not earn the first fill ball",
    hints: NINTH,
    forms: [walk(inNinth(({ strike, b }) => strike && b === 10 && 20))],
  },
  {
    id: "ninth-earns-nothing",
    stage: "tenth",
    cause: "a mark in the ninth frame earns no bonus",
    hints: NINTH,
    forms: [walk(inNinth(({ strike, spare }) => (strike || spare) && 10))],
  },
  {
    id: "pins-not-reset-for-fill-ball",
    stage: "tenth",
    cause:
      "after a spare in the tenth, a fill ball is refused if it and the ball before come to more than 10",
    hints: FRESH_PINS,
    forms: [
      {
        refusesLegal: ({ pins, before, state }) =>
          state.ball === 2 && before.at(-2)! < 10 && before.at(-1)! + pins > 10,
      },
      {
        refusesLegal: ({ pins, before, state }) =>
          state.ball === 2 && before.at(-1)! < 10 && before.at(-1)! + pins > 10,
      },
    ],
  },
  {
    id: "tenth-limited-to-ten-pins",
    stage: "tenth",
    cause: "legal fill balls are refused, as if the tenth frame were limited to ten pins",
    hints: FRESH_PINS,
    forms: [
      { refusesLegal: ({ pins, state }) => state.filling && pins > 0 },
      {
        refusesLegal: ({ pins, before, state }) =>
          state.filling && before.at(-state.ball)! + pins > 10,
      },
      { refusesLegal: ({ pins, before, state }) => state.filling && before.at(-1)! + pins > 10 },
    ],
  },
  {
    id: "fill-balls-share-one-rack",
    stage: "tenth",
    cause: "after two strikes in the tenth, a last ball that fells pins is refused",
    hints: FRESH_PINS,
    forms: [
      {
        refusesLegal: ({ pins, before, state }) =>
          state.ball === 2 && before.at(-2) === 10 && before.at(-1)! + pins > 10,
      },
    ],
  },
  {
    id: "fill-ball-refused",
    stage: "tenth",
    cause: "a fill ball is refused, as if the game were over",
    hints: FILL_BALLS,
    forms: [
      { refusesLegal: ({ state }) => state.ball === 2 },
      { refusesLegal: ({ state }) => state.filling },
      { refusesLegal: ({ before }) => before.length === 20 },
    ],
  },
];
