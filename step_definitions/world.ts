import { After, World, setDefaultTimeout, setWorldConstructor } from "@cucumber/cucumber";
import type { Rolls } from "../src/bowling/rules";
import { describeReply } from "../src/laws/observation";
import type { Question } from "../src/laws/question";
import type { Result } from "../src/laws/result";
import type { Spec } from "../src/laws/specs";
import { RULES, type Twist } from "../src/twists/twists";
import { twistedRules, usualRules, type GameRules } from "./game-rules";

/** How steps reach the scorer, which runs in another process. */
export interface Asker {
  readonly spec: Spec;
  readonly twist?: Twist;
  /** Undefined if the question is not put, as when `--topic` leaves it out. */
  ask(question: Question): Promise<Result | undefined>;
}

let asker: Asker;

/** Whoever runs the scenarios says first which scorer they are about. */
export function useScorer(given: Asker): void {
  asker = given;
}

/** The scenario contradicts the rules, whatever the scorer does. */
class Mistake extends Error {
  override readonly name = "Mistake";
}

/** A scenario is held to the rules before the scorer is held to the scenario. */
export function byTheRules(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Mistake(otherwise);
}

/** `this` in every step: one scenario's game. Its balls reach the scorer when a step asks something. */
export class GameWorld extends World {
  readonly spec: Spec = asker.spec;
  readonly twist?: Twist = asker.twist;
  readonly rules: GameRules = this.twist ? twistedRules(RULES[this.twist]) : usualRules(this.spec);
  rolls: Rolls = [];
  otherGame?: Rolls;
  /** For each question so far, its result if it was put. */
  readonly results: (Result | undefined)[] = [];

  get isOver(): boolean {
    return this.rules.isOver(this.rolls);
  }

  legal(rolls: Rolls): Rolls {
    const illegal = this.rules.whyIllegal(rolls);
    byTheRules(illegal === undefined, `Its ${illegal}.`);
    return rolls;
  }

  roll(balls: Rolls): void {
    this.rolls = this.legal([...this.rolls, ...balls]);
  }

  /** Give undefined for a question that the spec does not ask. */
  async ask(question: Question | undefined): Promise<Result | undefined> {
    const result = question && (await asker.ask(question));
    this.results.push(result);
    return result;
  }

  /** The scorer's answer: a number, or what it did instead. Undefined if no score is due now. */
  async score(): Promise<number | string | undefined> {
    const question = this.rules.scoreQuestion(this.rolls);
    const result = await this.ask(question?.expected === "throws" ? undefined : question);
    const reply = result?.observation[0];
    return typeof reply === "object" ? describeReply(reply) : reply;
  }
}

setWorldConstructor(GameWorld);

// The runner's watchdog limits each call. Cucumber's timer would cut off a scorer that is just slow.
setDefaultTimeout(-1);

// A scenario that the spec asks nothing of has shown nothing, so it must not count as passed.
After(function (this: GameWorld) {
  return this.results.length > 0 && !this.results.some(Boolean) ? "skipped" : undefined;
});
