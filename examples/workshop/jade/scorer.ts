type Balls = readonly number[];

const sum = (balls: Balls): number =>
  balls.reduce((total, pins) => total + pins, 0);

const isStrike = ([first]: Balls): boolean => first === 10;
const isSpare = ([first, second]: Balls): boolean =>
  first + second === 10;

function scoreFrames(balls: Balls): number {
  // In the tenth frame, bonus balls are simply more pins.
  if (balls.length <= 3) return sum(balls);

  if (isStrike(balls))
    return sum(balls.slice(0, 3)) + scoreFrames(balls.slice(1));
  if (isSpare(balls))
    return sum(balls.slice(0, 3)) + scoreFrames(balls.slice(2));
  return sum(balls.slice(0, 2)) + scoreFrames(balls.slice(2));
}

export function createGame(): {
  roll(pins: number): void;
  score(): number;
} {
  let balls: Balls = [];
  return {
    roll(pins: number): void {
      balls = [...balls, pins];
    },
    score: (): number => scoreFrames(balls),
  };
}
