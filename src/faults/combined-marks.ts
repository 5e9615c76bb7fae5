import { framesOf, isMark } from "../bowling/frames";
import type { Fault } from "./fault";
import { walk } from "./walk";

const DOUBLE = [
  "After two strikes running, which two balls follow the first?",
  "Count a strike's bonus in balls, not frames: the second strike, and one ball of the frame after.",
] as const;

const BEFORE_A_STRIKE = [
  "When a strike follows a spare, what is the next ball?",
  "A spare earns exactly one ball, whatever it is: before a strike it is worth 20.",
] as const;

export const COMBINED_MARK_FAULTS: readonly Fault[] = [
  {
    id: "bonus-from-next-frame-only",
    stage: "in-a-row",
    cause: "a strike before another strike earns only that strike, not the ball after it",
    hints: DOUBLE,
    forms: [walk(({ strike, b, frame }) => strike && b === 10 && frame < 9 && 20)],
  },
  {
    id: "double-takes-whole-frame",
    stage: "in-a-row",
    cause: "the first of two strikes earns both balls of the frame after them",
    hints: DOUBLE,
    forms: [
      walk(({ strike, b, c, d, frame }) => strike && b === 10 && c < 10 && frame < 9 && 20 + c + d),
    ],
  },
  {
    id: "double-is-always-thirty",
    stage: "in-a-row",
    cause: "a strike before another strike is worth 30, whatever comes next",
    hints: DOUBLE,
    forms: [walk(({ strike, b, frame }) => strike && b === 10 && frame < 10 && 30)],
  },
  {
    id: "double-earns-nothing",
    stage: "in-a-row",
    cause: "a strike before another strike earns no bonus",
    hints: DOUBLE,
    forms: [walk(({ strike, b, frame }) => strike && b === 10 && frame < 10 && 10)],
  },
  {
    id: "spare-before-strike-earns-two",
    stage: "in-a-row",
    cause: "a spare before a strike earns two balls",
    hints: BEFORE_A_STRIKE,
    forms: [walk(({ spare, c, d, frame }) => spare && c === 10 && frame < 10 && 20 + d)],
  },
  {
    id: "spare-before-strike-earns-nothing",
    stage: "in-a-row",
    cause: "a spare before a strike earns no bonus",
    hints: BEFORE_A_STRIKE,
    forms: [walk(({ spare, c, frame }) => spare && c === 10 && frame < 10 && 10)],
  },
  {
    id: "strike-before-spare-earns-one",
    stage: "in-a-row",
    cause: "a strike before a spare earns only the spare's first ball",
    hints: [
      "When a spare follows a strike, what are the next two balls?",
      "A strike earns both balls of the spare, so it is worth 20.",
    ],
    forms: [
      walk(({ strike, b, c, frame }) => strike && b < 10 && b + c === 10 && frame < 10 && 10 + b),
    ],
  },
  {
    id: "bonus-takes-next-frames-bonus",
    stage: "in-a-row",
    cause: "a strike earns the next frame's whole score, that frame's own bonus included",
    hints: [
      "Is a bonus made of pins, or of another frame's score?",
      "Add the pins of the next two balls. What those balls earn in turn stays in their own frame.",
    ],
    forms: [
      {
        total: (rolls) => {
          const frames = framesOf(rolls);
          const worth = (index: number): number =>
            frames[index]?.kind === "strike" && index < 8
              ? 10 + worth(index + 1)
              : (frames[index]?.points ?? 0);
          return frames.reduce((total, _, index) => total + worth(index), 0);
        },
      },
    ],
  },
  {
    id: "later-marks-earn-nothing",
    stage: "any",
    cause: "once a run of marks has ended, later marks earn no bonus",
    hints: [
      "What do you remember about a mark, and when is it forgotten?",
      "Score each frame from its own balls and those that follow, with nothing left over from earlier marks.",
    ],
    forms: [
      {
        total: (rolls) => {
          const frames = framesOf(rolls);
          const end = frames.findIndex(
            (frame, index) => index > 0 && !isMark(frame) && isMark(frames[index - 1]),
          );
          return frames.reduce(
            (total, frame, index) =>
              total + (end >= 0 && index > end && isMark(frame) ? 10 : frame.points),
            0,
          );
        },
      },
    ],
  },
];
