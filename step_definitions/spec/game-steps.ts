import { Given, Then, When, defineParameterType } from "@cucumber/cucumber";
import { assert } from "chai";
import type { Spec } from "../../src/attempt/find/kata-json";
import { scoreOf } from "../../src/bowling/reference";
import { stateAfter, whyIllegal, type Rolls } from "../../src/bowling/rules";
import { isMismatch } from "../../src/spec/judge";
import { illegalBall, isAsked, playedOut, type Question } from "../../src/spec/question";
import { describeReply } from "../../src/spec/summary";
import { legal, type GameWorld } from "./world";

type StepResult = Promise<"skipped" | undefined>;

// The harness's own watchdog limits a step. Cucumber's timer would cut off a slow scorer.
const PATIENT = { timeout: -1 };
const MOST_REPEATS = 21;

defineParameterType({
  name: "balls",
  regexp: /\d+(?:(?:, ?|,? and |,? then )\d+)*/,
  transformer: (text: string) => text.split(/\D+/).map(Number),
});
defineParameterType({ name: "ball", regexp: /-?\d+(?:\.\d+)?|NaN/, transformer: Number });

/** A scenario is held to the rules before the attempt is held to the scenario. */
function byTheRules(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

async function put(
  world: GameWorld,
  question: Question,
  applies: (spec: Spec) => boolean = () => true,
): StepResult {
  const { examiner } = world;
  const trial =
    applies(examiner.spec) && isAsked(question, examiner.spec)
      ? await examiner.ask(question)
      : undefined;
  if (!trial) return examiner.whenNotAsked;
  if (isMismatch(trial.judgement)) {
    const { actual, expected } = trial.judgement;
    assert.fail(
      describeReply(actual),
      describeReply(expected),
      `Expected ${describeReply(expected)}; the scorer: ${describeReply(actual)}`,
    );
  }
  return undefined;
}

function finished(world: GameWorld): Rolls {
  byTheRules(world.isOver, "Its game is not over, and this step needs a finished game.");
  return world.rolls;
}

function refusal(world: GameWorld, ball: number): Question {
  byTheRules(
    whyIllegal(stateAfter(world.rolls), ball) !== undefined,
    `It expects a ball of ${ball} to be refused, but the rules allow it.`,
  );
  return illegalBall(world.rolls, ball);
}

function rollRepeatedly(world: GameWorld, balls: Rolls, times: number): void {
  // Past this the game is over anyway, and the rules say so.
  for (let round = 0; round < Math.min(times, MOST_REPEATS + 1); round++) world.roll(balls);
}

Given("a new game", function (this: GameWorld) {
  this.rolls = [];
});

Given("{int} gutter frame(s)", function (this: GameWorld, frames: number) {
  rollRepeatedly(this, [0, 0], frames);
});

Given("another game that starts {balls}", function (this: GameWorld, balls: Rolls) {
  this.otherGame = playedOut(legal(balls));
});

When("the bowler rolls {balls}", function (this: GameWorld, balls: Rolls) {
  this.roll(balls);
});

When(
  "the bowler rolls {balls}, {int} times over",
  function (this: GameWorld, balls: Rolls, times: number) {
    rollRepeatedly(this, balls, times);
  },
);

When("every other ball misses", function (this: GameWorld) {
  this.rolls = playedOut(this.rolls);
});

Then("the score is {int}", PATIENT, function (this: GameWorld, score: number) {
  const { rolls, isOver } = this;
  byTheRules(
    score === scoreOf(rolls),
    `It expects ${score}, but the rules give ${scoreOf(rolls)}.`,
  );
  return put(
    this,
    { kind: isOver ? "finished" : "unfinished", rolls },
    (spec) => isOver || spec !== "exercism",
  );
});

Then("there is no score yet", PATIENT, function (this: GameWorld) {
  byTheRules(!this.isOver, "It expects no score, but its game is over.");
  return put(this, { kind: "unfinished", rolls: this.rolls }, (spec) => spec === "exercism");
});

Then("asking for the score twice gives one answer", PATIENT, function (this: GameWorld) {
  return put(this, { kind: "twice", rolls: finished(this) });
});

Then("asking after every ball leaves the final score alone", PATIENT, function (this: GameWorld) {
  return put(this, { kind: "between", rolls: finished(this) });
});

Then(
  /^playing the other game (first|at the same time) leaves the score alone$/,
  PATIENT,
  function (this: GameWorld, when: string) {
    byTheRules(this.otherGame !== undefined, 'It has no step "another game that starts …".');
    return put(this, {
      kind: when === "first" ? "after" : "interleaved",
      rolls: finished(this),
      other: this.otherGame!,
    });
  },
);

Then("a ball of {ball} is refused", PATIENT, function (this: GameWorld, ball: number) {
  return put(this, refusal(this, ball));
});

Then(
  "after a refused ball of {ball} the game goes on as before",
  PATIENT,
  function (this: GameWorld, ball: number) {
    return put(this, refusal(this, ball), (spec) => spec === "strict");
  },
);
