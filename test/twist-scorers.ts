// A second opinion on each twist. It keeps a running total, where the harness fills in a card.

export const runningTotal = ({ frames, balls, strike }) => `class Game {
  constructor() { this.total = 0; this.frame = 1; this.ball = 0; this.standing = 10; this.owed = []; }
  roll(pins) {
    const worth = this.ball === 0 && pins >= ${strike} ? 10 : pins;
    const isFill = this.frame > ${frames};
    this.total += worth * (this.owed.length + (isFill ? 0 : 1));
    this.owed = this.owed.map((left) => left - 1).filter((left) => left > 0);
    this.standing -= worth;
    this.ball += 1;
    if (!isFill && this.standing === 0 && this.ball === 1) this.owed.push(2);
    if (!isFill && this.standing === 0 && this.ball === 2) this.owed.push(1);
    if (this.standing === 0 || this.ball === ${balls}) {
      this.frame += 1;
      this.ball = 0;
      this.standing = 10;
    }
  }
  score() { return this.total; }
}
`;

export const RULES_IN_NUMBERS = {
  "five-frames": { frames: 5, balls: 2, strike: 10 },
  "no-tap": { frames: 10, balls: 2, strike: 9 },
  candlepin: { frames: 10, balls: 3, strike: 10 },
};

export const gameClassIn = (source: string) => new Function(`${source}; return Game;`)();

export function scoreBy(Game, rolls) {
  const game = new Game();
  for (const pins of rolls) game.roll(pins);
  return game.score();
}

/** A legal game, bowled a ball at a time. Four balls in ten clear the rack. */
export function bowled(twist: string, random: () => number): number[] {
  const { frames, balls, strike } = RULES_IN_NUMBERS[twist];
  const rolls: number[] = [];
  const rack = (most: number) => {
    let [standing, thrown] = [10, 0];
    while (standing > 0 && thrown < most) {
      const pins = random() < 0.4 ? standing : Math.floor(random() * (standing + 1));
      rolls.push(pins);
      standing = thrown++ === 0 && pins >= strike ? 0 : standing - pins;
    }
    return { thrown, isCleared: standing === 0 };
  };
  for (let frame = 1; frame < frames; frame++) rack(balls);
  const last = rack(balls);
  for (let fills = last.isCleared ? 3 - last.thrown : 0; fills > 0;) fills -= rack(fills).thrown;
  return rolls;
}

export function seeded(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
