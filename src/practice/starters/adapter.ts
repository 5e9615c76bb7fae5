import { DEMANDS, type Spec } from "../../laws/specs";

const REFUSE_ILLEGAL_BALLS = `
    if (this.isOver()) throw new Error("The game is over");
    if (!Number.isInteger(pins) || pins < 0 || pins > this.standing())
      throw new Error(\`A ball can't fell \${pins} of \${this.standing()} pins\`);`;

const REFUSE_TO_SCORE = `
    if (!this.isOver()) throw new Error("The game is not over");`;

const KNOW_THE_PINS = `

  private isOver(): boolean {
    return this.rolls.length >= this.fullLength();
  }

  private standing(): number {
    const { length } = this.rolls;
    const last = this.rolls[length - 1];
    const isMidRack = length % 2 === 1 || (length > TENTH && this.rolls[TENTH] === 10);
    return isMidRack && last < 10 ? 10 - last : 10;
  }`;

/** The interview style's adapter.ts. It does all that a spec asks beyond scoring, so the learner need not. */
export function adapterFor(spec: Spec): string {
  const { refuses, midGame } = DEMANDS[spec];
  const isGuarded = refuses.length > 0;
  return `import type { Scorer } from "bowling-kata";
import { bowlingScore } from "./bowling-score";

const TENTH = 18;

/** Gives bowlingScore the roll and score by which it is checked. */
export class ScoreAdapter implements Scorer {
  private readonly rolls: number[] = [];

  roll(pins: number): void {${isGuarded ? REFUSE_ILLEGAL_BALLS : ""}
    const { length } = this.rolls;
    this.rolls.push(pins);
    if (pins === 10 && length % 2 === 0 && length < TENTH) this.rolls.push(0);
  }

  /** Balls not yet rolled are passed as misses, so that the list is always a finished game. */
  score(): number {${midGame === "throws" ? REFUSE_TO_SCORE : ""}
    const length = Math.max(this.rolls.length, this.fullLength());
    return bowlingScore(Array.from({ length }, (_, index) => this.rolls[index] ?? 0));
  }

  private fullLength(): number {
    const [first = 0, second = 0] = this.rolls.slice(TENTH);
    return first + second >= 10 ? 21 : 20;
  }${isGuarded ? KNOW_THE_PINS : ""}
}
`;
}
