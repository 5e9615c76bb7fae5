// Each twist changes one rule of the game. The main spec knows nothing of them.

export const TWISTS = ["five-frames", "no-tap", "candlepin"] as const;
export type Twist = (typeof TWISTS)[number];

export interface TwistRules {
  readonly frames: number;
  /** The most balls that one rack of pins gets. */
  readonly ballsToARack: 2 | 3;
  /** The fewest pins that make a strike, with the first ball at a full rack. */
  readonly pinsForAStrike: 9 | 10;
}

const USUAL: TwistRules = { frames: 10, ballsToARack: 2, pinsForAStrike: 10 };

export const RULES: Record<Twist, TwistRules> = {
  "five-frames": { ...USUAL, frames: 5 },
  "no-tap": { ...USUAL, pinsForAStrike: 9 },
  candlepin: { ...USUAL, ballsToARack: 3 },
};

export const CHANGED_RULE: Record<Twist, string> = {
  "five-frames": "A game has five frames, and the fifth is played as a tenth.",
  "no-tap":
    "9 pins with the first ball at a full rack is a strike, fill balls included. It counts as 10, also as a bonus.",
  candlepin:
    "A frame has up to three balls. Ten pins with the third ball earn no bonus. The tenth frame always has three balls.",
};
