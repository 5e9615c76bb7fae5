import { SCORING, gameClass } from "./scorers";

export const GAME = gameClass();
export const TYPED = `enum Pins { All = 10 }
export class Game {
  constructor(private readonly rolls: number[] = []) {}
  roll(pins: number): void { this.rolls.push(Math.min(pins, Pins.All)); }
  score(): number { ${SCORING} }
}`;
/** It adds up open games, as the game does. */
export const FRAME =
  "class Frame { constructor() { this.balls = []; } roll(pins) { this.balls.push(pins); } score() { return this.balls.reduce((a, b) => a + b, 0); } }\n";
export const WITH_FRAME = gameClass({ made: "this.first = new Frame();" });
export const renamed = (roll, score) => GAME.replace("roll(pins)", roll).replace("score()", score);

export const quickly = { topics: ["state", "unfinished"] };
