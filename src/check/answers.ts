import type { Rolls } from "../bowling/rules";
import { judge } from "../laws/judge";
import type { Reply } from "../laws/observation";
import { finishedGame, scoreAfter } from "../laws/question";
import type { Spec } from "../laws/specs";
import { ask } from "../languages/ask";
import { Unloadable } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import type { Choices } from "../attempt/kata-json";
import { choicesFor } from "../attempt/choices";
import type { Sandbox } from "../languages/sandbox";
import { limitsFor, openRunner } from "../languages/open-runner";
import { stopIn, type Runner } from "../languages/runner";
import { cardOf } from "../twists/card";
import { RULES, type Twist } from "../twists/twists";
import { whyNoTwist } from "./twist/check-twist";

/** For one attempt and one game. A call that never ends is caught much sooner. */
const SECONDS = 20;

type Answer =
  | {
      readonly outcome: "agrees" | "disagrees";
      readonly reply: Reply;
      readonly spec: Spec;
      /** Whether the attempt's spec asks for a score at this point of a game. */
      readonly isAsked: boolean;
    }
  | { readonly outcome: "stopped" | "unloadable" | "not-asked"; readonly message: string };

/** What one attempt makes of one game. */
export type AttemptAnswer = Answer & { readonly path: string };

/** @throws Stopped */
async function answerUnderTwist(
  twist: Twist,
  rolls: Rolls,
  runner: Runner,
  choices: Choices,
): Promise<Answer> {
  const { score, isOver } = cardOf(rolls, RULES[twist]);
  const why = whyNoTwist(runner, choices) ?? (!isOver && "a twist asks only about finished games.");
  if (why) return { outcome: "not-asked", message: why };
  const [{ observation, judgement }] = await ask(runner, [finishedGame(rolls, score)], "alone");
  const outcome = judgement === "right" ? "agrees" : "disagrees";
  return { outcome, reply: observation[0], spec: "classic", isAsked: true };
}

/** Whatever the attempt gets wrong is an answer, not a throw. */
export async function answerOf(
  { path, absolute }: AttemptPath,
  rolls: Rolls,
  sandbox: Sandbox,
  flags: Choices = {},
): Promise<AttemptAnswer> {
  let runner: Runner | undefined;
  try {
    const choices = choicesFor(absolute, flags);
    const { spec = "classic" } = choices;
    if (choices.twist !== flags.twist)
      return {
        path,
        outcome: "not-asked",
        message: `it plays ${choices.twist}. Add --twist ${choices.twist}.`,
      };
    runner = await openRunner(absolute, choices, sandbox, limitsFor(SECONDS));
    if (choices.twist)
      return { path, ...(await answerUnderTwist(choices.twist, rolls, runner, choices)) };
    const why = runner.whyNotAsked?.(rolls);
    if (why) return { path, outcome: "not-asked", message: `${why}.` };
    const soFar = scoreAfter(rolls, "strict")!;
    const [{ observation, judgement }] = await ask(runner, [soFar], "alone");
    const isLeftOut = runner.leftOut.some(({ topic }) => topic === soFar.kind);
    const own = isLeftOut ? undefined : scoreAfter(rolls, spec);
    // Where the spec wants a throw, that is right; the score by the rules is never a disagreement.
    const isRight = judgement === "right" || (own && judge(own, observation) === "right");
    const outcome = isRight ? "agrees" : "disagrees";
    return { path, outcome, reply: observation[0], spec, isAsked: own !== undefined };
  } catch (error) {
    if (error instanceof Unloadable) return { path, outcome: "unloadable", message: error.message };
    const { cause, ball } = stopIn(error);
    return { path, outcome: "stopped", message: `${cause}${ball ? ` on ball ${ball}` : ""}.` };
  } finally {
    runner?.close();
  }
}
