import { Then, defineParameterType } from "@cucumber/cucumber";
import { expect } from "chai";
import type { Rolls } from "../src/bowling/rules";
import { expectRight } from "../src/laws/expect-right";
import { illegalBall, type IllegalQuestion } from "../src/laws/question";
import { mustRefuse } from "../src/laws/specs";
import { byTheRules, type GameWorld } from "./world";

defineParameterType({ name: "ball", regexp: /-?\d+(?:\.\d+)?|NaN/, transformer: Number });

function finished(world: GameWorld): Rolls {
  byTheRules(world.isOver, "Its game is not over, and this step needs a finished game.");
  return world.rolls;
}

/** Undefined if the spec lets this illegal ball through, as every twist does. */
function refusal(
  { rolls, spec, twist, rules }: GameWorld,
  ball: number,
): IllegalQuestion | undefined {
  byTheRules(
    rules.whyIllegal([...rolls, ball]) !== undefined,
    `It expects a ball of ${ball} to be refused, but the rules allow it.`,
  );
  return !twist && mustRefuse(rolls, ball, spec) ? illegalBall(rolls, ball, spec) : undefined;
}

Then("the score is {int}", async function (this: GameWorld, expected: number) {
  const right = this.rules.scoreOf(this.rolls);
  byTheRules(expected === right, `It expects ${expected}, but the rules give ${right}.`);
  const score = await this.score();
  if (typeof score === "string") expect.fail(`Expected ${expected}; the scorer: ${score}`);
  if (score !== undefined) expect(score).to.equal(expected);
});

Then("there is no score yet", async function (this: GameWorld) {
  byTheRules(!this.isOver, "It expects no score, but its game is over.");
  const question = this.rules.scoreQuestion(this.rolls);
  expectRight(await this.ask(question?.expected === "throws" ? question : undefined));
});

Then("asking for the score twice gives one answer", async function (this: GameWorld) {
  expectRight(await this.ask({ kind: "twice", rolls: finished(this) }));
});

Then("asking after every ball leaves the final score alone", async function (this: GameWorld) {
  expectRight(await this.ask({ kind: "between", rolls: finished(this) }));
});

Then(
  /^playing the other game (first|at the same time) leaves the score alone$/,
  async function (this: GameWorld, when: string) {
    const other = this.otherGame;
    byTheRules(other !== undefined, 'It has no step "another game that starts …".');
    const kind = when === "first" ? "after" : "interleaved";
    expectRight(await this.ask({ kind, rolls: finished(this), other }));
  },
);

Then("a ball of {ball} is refused", async function (this: GameWorld, ball: number) {
  const question = refusal(this, ball);
  expectRight(await this.ask(question && { ...question, goesOn: false }));
});

Then(
  "after a refused ball of {ball} the game goes on as before",
  async function (this: GameWorld, ball: number) {
    const question = refusal(this, ball);
    expectRight(await this.ask(question?.goesOn ? question : undefined));
  },
);
