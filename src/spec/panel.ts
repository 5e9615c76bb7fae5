import { describeStop } from "../attempt/accidents";
import { Attempt } from "../attempt/attempt";
import { compile, type Compiled } from "../attempt/compile/compile";
import { Unloadable } from "../attempt/errors";
import type { AttemptPath } from "../attempt/find/find-attempts";
import type { Spec } from "../attempt/find/kata-json";
import { choicesFor, layoutOf } from "../attempt/find/layout";
import { Stopped, type Sandbox } from "../attempt/sandbox";
import { observationsOf, positionAt, type Batch, type Reply } from "../attempt/script";
import { stateAfter, type Rolls } from "../bowling/rules";
import { judge } from "./judge";
import { batchOf, isAsked, type Question } from "./question";

/** For one attempt and one game. A call that never ends is caught much sooner. */
const SECONDS = 20;

/** What one attempt makes of one game. */
export type Answer = { readonly path: string } & (
  | {
      readonly outcome: "agrees" | "disagrees";
      readonly reply: Reply;
      readonly spec: Spec;
      /** Whether the attempt's spec asks for a score at this point of a game. */
      readonly isAsked: boolean;
    }
  | Trouble
);

interface Trouble {
  readonly outcome: "stopped" | "unloadable";
  readonly message: string;
}

type Member = { readonly attempt: Attempt; readonly spec: Spec } | Trouble;

function troubleFrom(error: unknown, compiled?: Compiled, batch?: Batch): Trouble {
  if (error instanceof Unloadable) return { outcome: "unloadable", message: error.message };
  if (!(error instanceof Stopped) || !compiled) throw error;
  const { stop } = error;
  const position = batch && stop.phase === "step" ? positionAt(batch, stop.at) : undefined;
  const { cause } = describeStop(stop, compiled, SECONDS, position);
  const ball = position?.call === "roll" ? ` on ball ${position.rolls.length}` : "";
  return { outcome: "stopped", message: `${cause}${ball}.` };
}

/** Attempts that are put the same games. Each is loaded once, and its troubles are its own. */
export class Panel {
  private readonly members = new Map<string, Member>();

  constructor(
    private readonly paths: readonly AttemptPath[],
    private readonly sandbox: Sandbox,
  ) {}

  async ask(rolls: Rolls, onAsking?: (path: string, done: number) => void): Promise<Answer[]> {
    const question: Question = { kind: stateAfter(rolls).over ? "finished" : "unfinished", rolls };
    const answers: Answer[] = [];
    for (const { path, absolute } of this.paths) {
      onAsking?.(path, answers.length);
      this.sandbox.begin(SECONDS);
      const member = this.members.get(absolute) ?? (await this.load(absolute));
      this.members.set(absolute, member);
      answers.push(await this.put(question, path, member));
      this.sandbox.rest();
    }
    return answers;
  }

  private async load(absolute: string): Promise<Member> {
    let compiled: Compiled | undefined;
    try {
      const choices = choicesFor(absolute, {});
      compiled = await compile(layoutOf(absolute, choices));
      const attempt = await Attempt.open(compiled, choices, this.sandbox);
      return { attempt, spec: choices.spec ?? "classic" };
    } catch (error) {
      return troubleFrom(error, compiled);
    }
  }

  private async put(question: Question, path: string, member: Member): Promise<Answer> {
    if ("outcome" in member) return { path, ...member };
    const { attempt, spec } = member;
    const batch = batchOf([question], spec);
    try {
      const [observation] = observationsOf(await attempt.play(batch, "alone"));
      const [reply] = observation;
      // Under exercism a throw is right mid-game; the score by the rules is never a disagreement.
      const isRight = [spec, "strict" as const].some(
        (each) => judge(question, observation, each) === "right",
      );
      const outcome = isRight ? "agrees" : "disagrees";
      return { path, outcome, reply, spec, isAsked: isAsked(question, spec) };
    } catch (error) {
      return { path, ...troubleFrom(error, attempt.compiled, batch) };
    }
  }
}
