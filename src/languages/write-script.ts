import type { Rolls } from "../bowling/rules";
import { legalCalls, type Call, type Question } from "../laws/question";
import { BatchWriter, Step, type Batch } from "./script";

const undisturbed = (rolls: Rolls, script: BatchWriter): BatchWriter =>
  script.rolls(rolls).step(Step.score).step(Step.startOver);

/** Legal balls are offered too, so that every call has a reply of its own. */
function writeCalls(calls: readonly Call[], script: BatchWriter): void {
  for (const call of calls) {
    script.step(call.game === 0 ? Step.firstGame : Step.secondGame);
    if (call.does === "score") script.step(Step.score);
    else script.offer(call.pins);
  }
}

/** Where an answer is compared with the scorer's own, the undisturbed games come first. */
function writeScript(question: Question, script: BatchWriter): void {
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
      if (!question.goesOn) return;
      // The refusal is heard first here, so that trouble later in the game can't hide it.
      script.step(Step.startOver);
      undisturbed(rolls, script);
      script.rolls(rolls.slice(0, question.at)).offer(question.ball);
      script.rolls(rolls.slice(question.at)).step(Step.score);
      return;
    case "calls": {
      for (const plain of question.plain) undisturbed(plain.rolls, script);
      const legal = legalCalls(question);
      writeCalls(legal, script);
      if (legal.length < question.calls.length)
        writeCalls(question.calls, script.step(Step.startOver));
    }
  }
}

export function batchOf(questions: readonly Question[]): Batch {
  const writer = new BatchWriter();
  for (const question of questions) {
    writeScript(question, writer);
    writer.step(Step.end);
  }
  return writer.finish();
}
