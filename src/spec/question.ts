import type { Spec } from "../attempt/find/kata-json";
import { BatchWriter, Step, type Batch } from "../attempt/script";
import { advance, isSettled, stateAfter, type Rolls, type RuleState } from "../bowling/rules";
import { stageOfGame, type StageId } from "../bowling/stage-of";

/** One thing to ask of a scorer. Scenarios, generators and the sweep all speak in these. */
export type Question =
  /** Roll these balls, then ask for the score. */
  | { readonly kind: "finished" | "unfinished"; readonly rolls: Rolls }
  /** Ask twice at the end of a game, or after every ball of it. */
  | { readonly kind: "twice" | "between"; readonly rolls: Rolls }
  /** Play a game after another, or ball for ball beside it. */
  | { readonly kind: "after" | "interleaved"; readonly rolls: Rolls; readonly other: Rolls }
  /** In a finished game, offer an illegal ball before the one at index `at`. */
  | { readonly kind: "illegal"; readonly rolls: Rolls; readonly at: number; readonly ball: number };

export const finishedGame = (rolls: Rolls): Question => ({ kind: "finished", rolls });

export function stageOf({ kind, rolls }: Question): StageId {
  if (kind === "finished") return stageOfGame(rolls);
  return kind === "unfinished" || kind === "illegal" ? kind : "state";
}

export const asksMidGame = (state: RuleState, spec: Spec): boolean =>
  spec !== "classic" || isSettled(state);

/** Whether a spec has anything to say on a question. */
export function isAsked(question: Question, spec: Spec): boolean {
  if (question.kind === "unfinished") return asksMidGame(stateAfter(question.rolls), spec);
  if (question.kind !== "illegal") return true;
  return spec === "strict" || (spec === "exercism" && Number.isInteger(question.ball));
}

/** The game played out: `next` pins on the next ball, then gutter balls. */
export function playedOut(rolls: Rolls, next: number = 0): Rolls {
  const game = [...rolls];
  for (let state = stateAfter(rolls); !state.over; state = advance(state, game.at(-1)!)) {
    game.push(game.length === rolls.length ? next : 0);
  }
  return game;
}

/** A pin follows the illegal ball, so that a game knocked out of step shows it in the score. */
export const illegalBall = (before: Rolls, ball: number): Question => ({
  kind: "illegal",
  rolls: playedOut(before, 1),
  at: before.length,
  ball,
});

/** How many games a question plays. */
export function gamesIn({ kind }: Question, spec: Spec): number {
  if (kind === "after" || kind === "interleaved") return 4;
  if (kind === "illegal" && spec === "strict") return 3;
  return kind === "between" ? 2 : 1;
}

const undisturbed = (rolls: Rolls, script: BatchWriter): BatchWriter =>
  script.rolls(rolls).step(Step.score).step(Step.startOver);

/** Where an answer is compared with the scorer's own, the undisturbed games come first. */
function writeScript(question: Question, spec: Spec, script: BatchWriter): void {
  const { rolls } = question;
  switch (question.kind) {
    case "finished":
    case "unfinished":
      script.rolls(rolls).step(Step.score);
      return;
    case "twice":
      script.rolls(rolls).step(Step.score).step(Step.score);
      return;
    case "between":
      undisturbed(rolls, script);
      for (const pins of rolls) script.step(Step.peek).step(pins);
      script.step(Step.score);
      return;
    case "after":
      undisturbed(question.other, undisturbed(rolls, script));
      script
        .rolls(question.other)
        .step(Step.peek)
        .step(Step.secondGame)
        .rolls(rolls)
        .step(Step.score);
      return;
    case "interleaved":
      undisturbed(question.other, undisturbed(rolls, script));
      for (let ball = 0; ball < Math.max(rolls.length, question.other.length); ball++) {
        script.step(Step.firstGame).rolls(rolls.slice(ball, ball + 1));
        script.step(Step.secondGame).rolls(question.other.slice(ball, ball + 1));
      }
      script.step(Step.peek).step(Step.firstGame).step(Step.score);
      return;
    case "illegal":
      script.rolls(rolls.slice(0, question.at)).offer(question.ball);
      if (spec !== "strict") return;
      // The refusal is heard first here, so that trouble later in the game can't hide it.
      script.step(Step.startOver);
      undisturbed(rolls, script);
      script.rolls(rolls.slice(0, question.at)).offer(question.ball);
      script.rolls(rolls.slice(question.at)).step(Step.score);
  }
}

export function batchOf(questions: readonly Question[], spec: Spec): Batch {
  const writer = new BatchWriter();
  for (const question of questions) {
    writeScript(question, spec, writer);
    writer.step(Step.end);
  }
  return writer.finish();
}
