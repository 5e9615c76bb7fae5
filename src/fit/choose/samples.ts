// Sample games, as one way of calling played them.
import { sum } from "../../bowling/frames";
import { scoreOf } from "../../bowling/reference";
import type { Rolls } from "../../bowling/rules";
import type { Plan } from "../plan";
import { planOfSample, type Answer } from "../trial";
import type { Way } from "../way";
import type { Clues } from "./clues";
import type { Choice } from "./ways";

/** One game, the calls that were made for it, and what came back. */
export interface Sample {
  readonly rolls: Rolls;
  readonly plan: Plan;
  readonly answer: Answer;
}

/** A sum of the pins is right on open games too. Only a name can make it a half-written scorer. */
export const paysBonus = (samples: readonly Sample[]): boolean =>
  samples.some(({ rolls, answer }) => typeof answer === "number" && answer > sum(rolls));

/** A choice, with its answers to the sample games. */
export interface Sampled extends Choice {
  readonly samples: readonly Sample[];
}

export const isRight = ({ rolls, answer }: Sample): boolean => answer === scoreOf(rolls);

export async function play(way: Way, games: readonly Rolls[], { trial }: Clues): Promise<Sample[]> {
  const plans = games.map((rolls) => planOfSample(way, rolls, trial));
  const answers = await trial.run(plans);
  return games.map((rolls, index) => ({ rolls, plan: plans[index], answer: answers[index] }));
}
