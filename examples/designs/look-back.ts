interface Frame {
  first: number;
  second: number;
}

const GUTTER: Frame = { first: 0, second: 0 };

const isStrike = ({ first }: Frame): boolean => first === 10;
const isMark = ({ first, second }: Frame): boolean => first + second === 10;

/** Counts each frame's balls again for the marks that came before it. */
export class BowlingGame {
  private readonly rolls: number[] = [];

  roll(pins: number): void {
    this.rolls.push(pins);
  }

  score(): number {
    const balls = [...this.rolls];
    let total = 0;
    let last = GUTTER;
    let beforeLast = GUTTER;
    for (let frame = 1; frame <= 10; frame++) {
      const first = balls.shift() ?? 0;
      const second = first < 10 || frame === 10 ? (balls.shift() ?? 0) : 0;
      total += first + second;
      if (isMark(last)) total += first;
      if (isStrike(last)) total += second;
      if (isStrike(last) && isStrike(beforeLast)) total += first;
      beforeLast = last;
      last = { first, second };
    }
    const fillBall = balls[0] ?? 0;
    return total + fillBall;
  }
}
