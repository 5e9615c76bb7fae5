import type { Rolls } from "../bowling/rules";

/** One byte a step. 0 to 10 roll that many pins. */
export const Step = {
  /** Ask for the score, and report the answer. */
  score: 11,
  /** Ask for the score, and ignore whatever happens. */
  peek: 12,
  /** Roll the batch's next offered ball, and report whether it was refused. */
  offer: 13,
  /** Turn to the first or second game, which is made when first used. */
  firstGame: 14,
  secondGame: 15,
  /** Drop both games. Where scripts are kept apart, the module is loaded anew too. */
  startOver: 16,
  end: 17,
} as const;

/** Many scripts, packed so that they cross to the child cheaply. It holds no expected value. */
export interface Batch {
  readonly steps: Uint8Array;
  readonly offers: readonly number[];
  readonly scripts: number;
  /** How many games its scripts play between them. */
  readonly games: number;
  /** Only if it will be played again, so that whoever plays it may keep it under this name. */
  readonly name?: string;
}

export class BatchWriter {
  private steps = new Uint8Array(1024);
  private length = 0;
  private scripts = 0;
  private games = 0;
  private hasSecondGame = false;
  private readonly offers: number[] = [];

  step(step: number): this {
    this.reserve(1);
    this.steps[this.length++] = step;
    if (step === Step.secondGame) this.hasSecondGame = true;
    if (step === Step.end) this.scripts++;
    if (step === Step.end || step === Step.startOver) {
      this.games += this.hasSecondGame ? 2 : 1;
      this.hasSecondGame = false;
    }
    return this;
  }

  rolls(rolls: Rolls): this {
    this.reserve(rolls.length);
    this.steps.set(rolls, this.length);
    this.length += rolls.length;
    return this;
  }

  offer(pins: number): this {
    this.offers.push(pins);
    return this.step(Step.offer);
  }

  finish(): Batch {
    const { offers, scripts, games } = this;
    return { steps: this.steps.slice(0, this.length), offers, scripts, games };
  }

  private reserve(more: number): void {
    if (this.length + more <= this.steps.length) return;
    const grown = new Uint8Array(2 * (this.length + more));
    grown.set(this.steps);
    this.steps = grown;
  }
}

export interface Position {
  /** Which script of the batch. */
  readonly script: number;
  /** The balls that the game at hand had been given, the one in progress included. */
  readonly rolls: Rolls;
  readonly call: "roll" | "score";
}

/** What the step at `offset` was doing. */
export function positionAt({ steps, offers }: Batch, offset: number): Position {
  let games: number[][] = [[], []];
  let [script, offered, turn] = [0, 0, 0];
  for (const step of steps.subarray(0, offset + 1)) {
    if (step < Step.score) games[turn].push(step);
    else if (step === Step.offer) games[turn].push(offers[offered++]);
    else if (step === Step.firstGame || step === Step.secondGame) turn = step - Step.firstGame;
    else if (step >= Step.startOver) [games, turn] = [[[], []], 0];
    if (step === Step.end) script++;
  }
  const asks = steps[offset] === Step.score || steps[offset] === Step.peek;
  return { script, rolls: games[turn], call: asks ? "score" : "roll" };
}
