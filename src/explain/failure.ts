import type { Rolls } from "../bowling/rules";
import type { Observation, Reply } from "../laws/observation";
import type { Question } from "../laws/question";
import type { Printed } from "../languages/runner";
import type { Origin, Spot } from "../languages/source-tools";
import type { CodeFinding } from "../languages/language";
import type { Twist } from "../twists/twists";

/** Stock advice, which knows nothing of the learner's code. */
export type Hints = readonly [question: string, tip: string];

/** A `Rule:` of a feature file. */
export interface Rule {
  readonly title: string;
  readonly file: string;
  readonly line: number;
}

interface Cause {
  /** The fault's id. */
  readonly id: string;
  /** Completes "Likely cause: …". */
  readonly text: string;
  /** On what it rests: "all 200 games of this stage". */
  readonly evidence: string;
}

/** How a scorer's sum differs from the rules', in every game with these marks in these frames. */
export interface Miscount {
  /** `rolls[ball]` counts `by` times more often than the rules count it. */
  readonly balls: readonly { readonly ball: number; readonly by: number }[];
  /** Points that depend on no ball that could be changed: a strike's own ten, say. */
  readonly leftOver: number;
}

/** A small edit with which a stage was seen to pass, and no other to get worse. */
export interface Mend {
  readonly spot: Spot;
  /** The whole lines that it touches. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** How many other failing stages pass with it. */
  readonly alsoMends: number;
  /** Whether it is on the traced line, or in the head of an `if` or a loop around that. */
  readonly isAtPlace: boolean;
}

/** What watching the scorer at work showed, and at which line. Balls are indexes into the game. */
export type Trail =
  /** It takes the same steps for a mark as for an open frame. The spot adds the balls up. */
  | { readonly kind: "unwritten"; readonly mark: "spare" | "strike"; readonly spot?: Spot }
  /** The same, but for a comparison whose answer nothing uses. */
  | { readonly kind: "unused"; readonly mark: "spare" | "strike"; readonly spot: Spot }
  /** The twin has the same marks, and is scored right. These conditions make the difference. */
  | {
      readonly kind: "fork";
      readonly twin: Rolls;
      readonly spots: readonly Spot[];
      readonly spot: Spot;
    }
  /** The spot adds a neighbour, or else the ten pins of a mark, and never this ball. */
  | {
      readonly kind: "passed-over";
      readonly ball: number;
      readonly neighbour?: number;
      readonly spot: Spot;
    }
  /** The ball is added so many times, at these spots. The one `spot` is the likeliest to matter. */
  | {
      readonly kind: "added";
      readonly ball: number;
      readonly times: number;
      readonly spots: readonly Spot[];
      readonly spot: Spot;
    };

/** A game on which the scorer went wrong, as small as it could be made. */
export interface GameFailure {
  readonly kind: "game";
  readonly question: Question;
  /** Under whose rules the game is played. */
  readonly twist?: Twist;
  /** What the rules give; or, where a scorer is compared with itself, its undisturbed answer. */
  readonly expected: Reply | "throws";
  readonly actual: Reply | { readonly kind: "stopped"; readonly text: string };
  /** For a question of calls: what each one gave. */
  readonly replies?: Observation;
  /** The game as the code was given it, where that is not a ball at a time. */
  readonly given?: string;
  readonly rule?: Rule;
  /** Where it goes wrong, in bowling terms. Empty if no more is known than the game shows. */
  readonly situation: string;
  readonly cause?: Cause;
  readonly hints: Hints;
  readonly miscount?: Miscount;
  /** The learner's line that threw, never ended, or is the origin. */
  readonly place?: Spot;
  /** Where an answer that is no number arose, or the undefined that made the engine throw. */
  readonly origin?: Origin;
  /** Only if a hint was asked for: the best edit of each of one or two lines. */
  readonly mends?: readonly Mend[];
  /** Only if a hint was asked for, and no edit was found. */
  readonly trail?: Trail;
  /** Only if it was asked for: the game as the lines of a test. */
  readonly test?: readonly string[];
  readonly printed?: Printed;
}

/** A failure that is about the code rather than one game: type errors, or a style's own point. */
export interface CodeFailure {
  readonly kind: "code";
  readonly title: string;
  readonly findings: readonly CodeFinding[];
  readonly hints: Hints;
}

export type Failure = GameFailure | CodeFailure;
