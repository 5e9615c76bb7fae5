const FRAMES = 10;
const ALL_PINS = 10;

interface Kind {
  fits(balls: readonly number[]): boolean;
  readonly takes: number;
  readonly counts: number;
}

const sum = (balls: readonly number[]): number => balls.reduce((total, pins) => total + pins, 0);

const STRIKE: Kind = { fits: ([first]) => first === ALL_PINS, takes: 1, counts: 3 };
const SPARE: Kind = { fits: ([first, second]) => first + second === ALL_PINS, takes: 2, counts: 3 };
const OPEN: Kind = { fits: () => true, takes: 2, counts: 2 };

/** The rules are a table, and the first row that fits a frame says how to score it. */
const KINDS = [STRIKE, SPARE, OPEN];

export class BowlingGame {
  private readonly balls: number[] = [];

  roll(pins: number): void {
    this.balls.push(pins);
  }

  score(): number {
    let total = 0;
    let rest = this.balls;
    for (let frame = 0; frame < FRAMES; frame++) {
      const [{ takes, counts }] = KINDS.filter((kind) => kind.fits(rest));
      total += sum(rest.slice(0, counts));
      rest = rest.slice(takes);
    }
    return total;
  }
}
