import { framesOf } from "../bowling/frames";
import { scoreOf } from "../bowling/reference";
import type { Rolls } from "../bowling/rules";
import type { Fault } from "./fault";
import { strayingWalk, walk } from "./walk";

const GUTTER_SPARE = [
  "What makes a strike: ten pins from one ball, or ten pins from the first ball?",
  "Call it a strike only on a frame's first ball. 0 then 10 is a spare of two balls, and earns one.",
] as const;

const ZERO_IS_A_BALL = [
  "How does your code tell a ball of 0 from a ball that was never rolled?",
  "Compare with undefined, or use ??. With ||, && or a bare if, 0 counts as missing.",
] as const;

/** The score, had the 0 of each "-/" up to this frame never been stored. */
const withZeroDropped = (lastFrame: number) => (rolls: Rolls) =>
  scoreOf(
    framesOf(rolls).flatMap(({ balls, kind, number }) =>
      kind === "spare" && balls[0] === 0 && number <= lastFrame ? balls.slice(1) : balls,
    ),
  );

export const ZERO_FAULTS: readonly Fault[] = [
  {
    id: "spare-tested-before-strike",
    stage: "zeros",
    cause:
      "a strike followed by a 0 is scored like a spare of two balls, and the later frames shift",
    hints: [
      "10 then 0 adds up to ten. Which do you test for first, a spare or a strike?",
      "Test for a strike before you test for a spare.",
    ],
    forms: strayingWalk(({ strike, b, c }) => strike && b === 0 && [10 + c, 2]),
  },
  {
    id: "gutter-spare-earns-two",
    stage: "zeros",
    cause: "a spare of 0 then 10 earns two balls, like a strike",
    hints: GUTTER_SPARE,
    forms: [
      walk(({ spare, a, c, d }) => spare && a === 0 && 10 + c + d),
      walk(({ spare, a, c, d, frame }) => spare && a === 0 && frame < 9 && 10 + c + d),
    ],
  },
  {
    id: "gutter-spare-stored-as-strike",
    stage: "zeros",
    cause: "a spare of 0 then 10 is scored as if its 0 had never been rolled",
    hints: GUTTER_SPARE,
    forms: [{ total: withZeroDropped(9) }, { total: withZeroDropped(10) }],
  },
  {
    id: "gutter-spare-earns-nothing",
    stage: "zeros",
    cause: "a spare of 0 then 10 earns no bonus",
    hints: GUTTER_SPARE,
    forms: [
      walk(({ spare, a, frame }) => spare && a === 0 && frame < 10 && 10),
      walk(({ spare, a }) => spare && a === 0 && 10),
    ],
  },
  {
    id: "zero-taken-as-missing",
    stage: "zeros",
    cause: "when a strike's second bonus ball is 0, it earns the ball after that instead",
    hints: ZERO_IS_A_BALL,
    forms: [
      walk(({ strike, b, c, d }) => strike && b < 10 && c === 0 && 10 + b + d),
      walk(({ strike, b, c, d }) => strike && c === 0 && 10 + b + d),
    ],
  },
  {
    id: "zero-cancels-strike-bonus",
    stage: "zeros",
    cause: "a strike earns no bonus when one of its two bonus balls is 0",
    hints: ZERO_IS_A_BALL,
    forms: [walk(({ strike, b, c }) => strike && (b === 0 || c === 0) && 10)],
  },
];
