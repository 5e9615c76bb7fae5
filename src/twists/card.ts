// The scorecard of a game under a twist. It is the reference that a scorer is held to.
import { sum, type Frame, type FrameKind } from "../bowling/frames";
import { PINS, type Rolls } from "../bowling/rules";
import type { TwistRules } from "./twists";

/** A frame, and how its balls are written. N is a no-tap strike, and T is ten pins with a third ball. */
export interface MarkedFrame extends Frame {
  readonly marks: readonly string[];
}

interface Card {
  readonly frames: readonly MarkedFrame[];
  readonly score: number;
  readonly isOver: boolean;
  /** For the next ball. */
  readonly standing: number;
  /** "ball 4 can't be 7: only 3 pins are standing". The card ends before that ball. */
  readonly illegal?: string;
}

interface Ball {
  readonly pins: number;
  readonly counts: number;
  readonly mark: string;
}

/** The pins since they were last set up, and how many balls they have had. */
interface Rack {
  readonly standing: number;
  readonly balls: number;
}

const FULL_RACK: Rack = { standing: PINS, balls: 0 };
const BALLS_WITH_FILLS = 3;
const BONUS_BALLS: Record<FrameKind, number> = { strike: 2, spare: 1, open: 0, unfinished: 0 };

function ballAt(rack: Rack, pins: number, rules: TwistRules): Ball {
  if (rack.balls === 0 && pins >= rules.pinsForAStrike)
    return { pins, counts: PINS, mark: pins === PINS ? "X" : "N" };
  if (rack.balls === 1 && pins === rack.standing) return { pins, counts: pins, mark: "/" };
  return { pins, counts: pins, mark: pins === 0 ? "-" : pins === PINS ? "T" : String(pins) };
}

function rackAfter(rack: Rack, { counts }: Ball, rules: TwistRules): Rack {
  const left = { standing: rack.standing - counts, balls: rack.balls + 1 };
  return left.standing === 0 || left.balls === rules.ballsToARack ? FULL_RACK : left;
}

function kindOf(balls: readonly Ball[], rules: TwistRules): FrameKind {
  if (balls[0].counts === PINS) return "strike";
  if (balls[1]?.mark === "/") return "spare";
  return balls.length < rules.ballsToARack ? "unfinished" : "open";
}

function isWhole(balls: readonly Ball[], isLast: boolean, rules: TwistRules): boolean {
  const kind = kindOf(balls, rules);
  return isLast && BONUS_BALLS[kind] > 0
    ? balls.length === BALLS_WITH_FILLS
    : kind !== "unfinished";
}

function whyIllegal(pins: number, { standing }: Rack, isOver: boolean): string | undefined {
  if (isOver) return "the game is over";
  if (!Number.isInteger(pins) || pins < 0) return "a ball fells a whole number of pins";
  if (pins <= standing) return undefined;
  return standing === 1 ? "only 1 pin is standing" : `only ${standing} pins are standing`;
}

/** @param counts what each ball of the game counts */
function scored(
  boxes: readonly (readonly Ball[])[],
  counts: Rolls,
  rules: TwistRules,
): MarkedFrame[] {
  let [first, total] = [0, 0];
  return boxes.map((balls, index) => {
    const kind = kindOf(balls, rules);
    const next = first + (kind === "strike" ? 1 : kind === "spare" ? 2 : balls.length);
    const bonus = counts.slice(next, next + BONUS_BALLS[kind]);
    const points = sum(counts.slice(first, next)) + sum(bonus);
    first += balls.length;
    total += points;
    return {
      number: index + 1,
      kind,
      balls: balls.map(({ pins }) => pins),
      marks: balls.map(({ mark }) => mark),
      bonus,
      owed: BONUS_BALLS[kind] - bonus.length,
      points,
      total,
    };
  });
}

/** Mid-game, the score is the pins and bonuses so far. */
export function cardOf(rolls: Rolls, rules: TwistRules): Card {
  const whole: Ball[][] = [];
  const counts: number[] = [];
  let current: Ball[] = [];
  let rack = FULL_RACK;
  let illegal: string | undefined;
  for (const [index, pins] of rolls.entries()) {
    const why = whyIllegal(pins, rack, whole.length === rules.frames);
    illegal = why && `ball ${index + 1} can't be ${pins}: ${why}`;
    if (illegal) break;
    const ball = ballAt(rack, pins, rules);
    current.push(ball);
    counts.push(ball.counts);
    rack = rackAfter(rack, ball, rules);
    if (!isWhole(current, whole.length + 1 === rules.frames, rules)) continue;
    whole.push(current);
    current = [];
  }
  const frames = scored(current.length > 0 ? [...whole, current] : whole, counts, rules);
  const isOver = whole.length === rules.frames;
  return { frames, score: frames.at(-1)?.total ?? 0, isOver, standing: rack.standing, illegal };
}

/** Legal balls, and then misses to the end of the game. */
export function withMisses(rolls: Rolls, rules: TwistRules): Rolls {
  const { frames } = cardOf([...rolls, ...Array(rules.frames * BALLS_WITH_FILLS).fill(0)], rules);
  return frames.flatMap(({ balls }) => balls);
}
