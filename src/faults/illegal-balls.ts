import type { Illegality } from "../bowling/rules";
import type { Ball, Fault } from "./fault";

const STANDING = [
  "How many pins are standing when this ball is rolled?",
  "Keep track of the pins standing, in the tenth frame too, and throw for a ball above that.",
] as const;

const is = (reason: Illegality) => (ball: Ball) => ball.illegality === reason;
const isTooMany = is("over-standing");

export const ILLEGAL_BALL_FAULTS: readonly Fault[] = [
  {
    id: "nothing-refused",
    stage: "illegal",
    cause: "roll() refuses nothing",
    hints: [
      "Which balls could never be rolled on a real lane?",
      "Throw from roll(), before storing the ball, unless the game is still on and the ball is a whole number from 0 to the pins standing.",
    ],
    forms: [{ acceptsIllegal: () => true }],
  },
  {
    id: "only-range-checked",
    stage: "illegal",
    cause: "any ball from 0 to 10 is accepted, whatever is standing, and after the end too",
    hints: STANDING,
    forms: [
      { acceptsIllegal: (ball) => isTooMany(ball) || is("after-the-end")(ball) },
      { acceptsIllegal: ({ pins }) => !(pins < 0 || pins > 10) },
    ],
  },
  {
    id: "negative-accepted",
    stage: "illegal",
    cause: "a negative ball is accepted",
    hints: ["What is the fewest pins that a ball can fell?", "Throw for a ball below 0."],
    forms: [{ acceptsIllegal: is("negative") }],
  },
  {
    id: "over-ten-accepted",
    stage: "illegal",
    cause: "a ball of more than 10 is accepted",
    hints: [
      "What is the most pins that a ball can fell?",
      "Throw for a ball above the pins standing, on a frame's first ball too.",
    ],
    forms: [
      { acceptsIllegal: is("over-ten") },
      {
        acceptsIllegal: (ball) =>
          is("over-ten")(ball) && ball.state.standing === 10 && !ball.state.over,
      },
    ],
  },
  {
    id: "frame-over-ten-accepted",
    stage: "illegal",
    cause: "a ball may fell more pins than are standing",
    hints: STANDING,
    forms: [{ acceptsIllegal: isTooMany }],
  },
  {
    id: "open-tenth-unchecked",
    stage: "illegal",
    cause: "in the tenth frame, a ball may fell more pins than are standing",
    hints: STANDING,
    forms: [
      {
        acceptsIllegal: (ball) => isTooMany(ball) && ball.state.frame === 10 && !ball.state.filling,
      },
      { acceptsIllegal: (ball) => isTooMany(ball) && ball.state.frame === 10 },
    ],
  },
  {
    id: "fill-balls-unchecked",
    stage: "illegal",
    cause: "the second fill ball may fell more pins than the first left standing",
    hints: STANDING,
    forms: [{ acceptsIllegal: (ball) => isTooMany(ball) && ball.state.filling }],
  },
  {
    id: "ball-after-end-accepted",
    stage: "illegal",
    cause: "a ball is accepted after the game is over",
    hints: [
      "How can you tell that the last ball has been rolled?",
      "The game ends after two balls of the tenth frame, or three if it has a mark. Throw for any further ball.",
    ],
    forms: [{ acceptsIllegal: is("after-the-end") }],
  },
  {
    id: "ball-after-fill-accepted",
    stage: "illegal",
    cause: "a ball is accepted after the fill balls",
    hints: [
      "How many balls can the tenth frame hold?",
      "The tenth frame never has more than three balls. Throw for a fourth.",
    ],
    forms: [{ acceptsIllegal: (ball) => is("after-the-end")(ball) && ball.state.filling }],
  },
  {
    id: "fraction-accepted",
    stage: "illegal",
    specs: ["strict"],
    cause: "a ball need not be a whole number",
    hints: [
      "Which numbers pass both `pins < 0` and `pins > 10` without being a count of pins?",
      "Throw unless Number.isInteger(pins). That refuses NaN too.",
    ],
    forms: [
      {
        acceptsIllegal: ({ pins, state }) =>
          !Number.isInteger(pins) && !state.over && !(pins > state.standing),
      },
    ],
  },
  {
    id: "refused-ball-stays",
    stage: "illegal",
    specs: ["strict"],
    cause: "a refused ball counts all the same",
    hints: [
      "What has roll() already done by the time it throws?",
      "Check first, and change the game only once the ball has passed every check.",
    ],
    forms: [{ keepsRefused: true }],
  },
];
