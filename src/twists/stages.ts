import { isMark } from "../bowling/frames";
import { PINS, type Rolls } from "../bowling/rules";
import type { Question } from "../laws/question";
import { stageWithId, type Stage, type Topic } from "../laws/stages";
import { cardOf, type MarkedFrame } from "./card";
import { RULES, type Twist } from "./twists";

export type TwistStageId = "open" | "marks" | "no-tap" | "third-ball" | "last-frame" | "state";

export interface TwistStage extends Pick<Stage, "topic" | "title" | "hints"> {
  readonly id: TwistStageId;
}

/** In teaching order. */
export const TWIST_STAGES: readonly (TwistStage & { readonly onlyIn?: Twist })[] = [
  {
    id: "open",
    topic: "finished",
    title: "open frames",
    hints: [
      "How many frames are there now, and how many balls does an open one have?",
      "With no strike or spare, a game is still worth its pins. Look at where your code ends a frame, and the game.",
    ],
  },
  {
    id: "marks",
    topic: "finished",
    title: "spares and strikes",
    hints: [
      "After a spare or a strike, where does the next frame start?",
      "A spare is still two balls and earns one. A strike is still one ball and earns two.",
    ],
  },
  {
    id: "no-tap",
    onlyIn: "no-tap",
    topic: "finished",
    title: "no-tap strikes",
    hints: [
      "In how many places does your code ask whether a ball is a strike, or read its pins?",
      "A 9 at a full rack ends the frame and counts as 10, in its own frame and in every bonus. Any other 9 is a 9.",
    ],
  },
  {
    id: "third-ball",
    onlyIn: "candlepin",
    topic: "finished",
    title: "ten with the third ball",
    hints: [
      "What makes a spare: ten pins in a frame, or ten pins with two balls?",
      "A frame that needs its third ball is worth its pins, even if that makes ten.",
    ],
  },
  {
    id: "last-frame",
    topic: "finished",
    title: "last frame",
    hints: [
      "Which frame is the last, and which of its balls are only a bonus?",
      "A mark in the last frame gets its bonus balls there and then, on fresh pins. They count once, and earn nothing.",
    ],
  },
  { ...stageWithId("state"), id: "state" },
];

export const twistStages = (twist: Twist, topics?: readonly Topic[]): TwistStage[] =>
  TWIST_STAGES.filter(
    ({ onlyIn = twist, topic }) => onlyIn === twist && (!topics || topics.includes(topic)),
  );

const needsThirdBall = ({ kind, points }: MarkedFrame): boolean =>
  kind === "open" && points === PINS;

/** The first stage at which a learner knows all that the game needs. */
function stageOfGame(rolls: Rolls, twist: Twist): TwistStageId {
  const { frames } = cardOf(rolls, RULES[twist]);
  if (isMark(frames.at(-1)!)) return "last-frame";
  if (frames.some(({ marks }) => marks[0] === "N")) return "no-tap";
  if (frames.some(needsThirdBall)) return "third-ball";
  return frames.some(isMark) ? "marks" : "open";
}

export const stageUnder = (twist: Twist, { kind, rolls }: Question): TwistStageId =>
  kind === "finished" ? stageOfGame(rolls, twist) : "state";
