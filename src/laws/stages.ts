import type { StageId } from "../bowling/stage-of";
import { DEMANDS, type Spec } from "./specs";

export const TOPICS = ["finished", "unfinished", "state", "illegal"] as const;
export type Topic = (typeof TOPICS)[number];

export interface Stage {
  readonly id: StageId;
  readonly topic: Topic;
  /** Its name on the ladder. */
  readonly title: string;
  /** What its games are, in the plural. */
  readonly games: string;
  /** How many questions fast-check generates for it, over all its laws. */
  readonly generated: number;
  /** For when no cause is known: a question to think about, and a general tip. */
  readonly hints: readonly [question: string, tip: string];
}

// Seven stages of these make 5,000 games even when only finished games are asked for.
const finished = { topic: "finished", generated: 720 } as const;

/** In teaching order. */
export const STAGES: readonly Stage[] = [
  {
    ...finished,
    id: "open",
    title: "open frames",
    games: "games of open frames",
    hints: [
      "With no strike or spare, what is the score made of? Does every ball reach it, once?",
      "Keep every ball, and return their sum as a number. A frame is two balls, and its pins have nothing to do with the next frame's.",
    ],
  },
  {
    ...finished,
    id: "spare",
    title: "spare",
    games: "one-spare games",
    hints: [
      "Which ball counts twice after a spare, and where does your code find it?",
      "When a frame's two balls make 10, score 10 plus the next ball. That ball still counts in its own frame.",
    ],
  },
  {
    ...finished,
    id: "strike",
    title: "strike",
    games: "one-strike games",
    hints: [
      "How many balls does a strike take, and how many does it earn?",
      "When a frame's first ball is 10, score 10 plus the next two balls, and start the next frame with the very next ball.",
    ],
  },
  {
    ...finished,
    id: "in-a-row",
    title: "marks in a row",
    games: "games with marks in a row",
    hints: [
      "When the next frame is a mark too, which balls make up the bonus?",
      "Take bonuses from the list of balls, not from frames: one ball for a spare, two for a strike, however many frames they span.",
    ],
  },
  {
    ...finished,
    id: "tenth",
    title: "tenth frame",
    games: "games with a mark in the ninth or tenth frame",
    hints: [
      "Which balls of the tenth frame are its own, and which are only a bonus?",
      "Score exactly ten frames. A mark in the tenth gets its bonus balls on fresh pins, and they count once. The ninth takes its bonus from the tenth's first balls, as any frame would.",
    ],
  },
  {
    ...finished,
    id: "zeros",
    title: "zeros",
    games: "games with a 0 in a mark or its bonus",
    hints: [
      "Does your code treat a ball of 0 like any other ball? Look at 0 then 10, and at 10 then 0.",
      "A strike is 10 on a frame's first ball: test that first. Any other ten in a frame is a spare. A 0 is a ball, so never test a ball for truth.",
    ],
  },
  {
    ...finished,
    id: "any",
    title: "any game",
    games: "games with several separate marks",
    hints: [
      "Does one mark leave anything behind that a later one meets?",
      "Score each frame from its own place in the list of balls, and reset every flag or counter once its bonus is paid.",
    ],
  },
  {
    id: "unfinished",
    topic: "unfinished",
    title: "unfinished games",
    games: "unfinished games",
    generated: 400,
    hints: [
      "What does score() do when it comes to a ball that has not been rolled yet?",
      "Add up the pins and bonuses so far, and count each missing ball as 0.",
    ],
  },
  {
    id: "state",
    topic: "state",
    title: "state",
    games: "disturbed games",
    generated: 200,
    hints: [
      "What does score() change, and what do two games have in common?",
      "Keep everything about a game in its own fields, set in the constructor. In score(), write only to local variables.",
    ],
  },
  {
    id: "illegal",
    topic: "illegal",
    title: "illegal balls",
    games: "illegal balls",
    generated: 300,
    hints: [
      "At this point of the game, which balls could really be rolled?",
      "In roll(), before changing anything, throw an Error unless the game is still on and the ball is a whole number from 0 to the pins standing.",
    ],
  },
];

const WAITING_HINTS: Stage["hints"] = [
  "How can you tell that the last ball of the game has been rolled?",
  "Throw an Error of your own from score() until ten frames, and the fill balls that they earn, are all there.",
];

export const stageWithId = (id: StageId): Stage => STAGES.find((stage) => stage.id === id)!;

export function stagesOf(spec: Spec, topics: readonly Topic[] = TOPICS): Stage[] {
  const { midGame, refuses } = DEMANDS[spec];
  return STAGES.filter(({ topic }) => topics.includes(topic))
    .filter(({ topic }) => topic !== "illegal" || refuses.length > 0)
    .map((stage) =>
      midGame === "throws" && stage.id === "unfinished"
        ? { ...stage, hints: WAITING_HINTS }
        : stage,
    );
}
