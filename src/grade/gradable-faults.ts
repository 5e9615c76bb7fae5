import { framesOf } from "../bowling/frames";
import type { Rolls } from "../bowling/rules";
import { playFlaw } from "../explain/play-flaw";
import { shrinkGreedily, smallestOf } from "../explain/shrink";
import { faultsUnder } from "../faults/catalogue";
import type { Fault } from "../faults/fault";
import { INVALID_INPUTS } from "../faults/invalid-inputs";
import { describeReply } from "../laws/observation";
import type { Question } from "../laws/question";
import { hasFailed, resultsOf, type Ask, type FailedResult } from "../laws/result";
import type { Spec } from "../laws/specs";
import { stagesOf } from "../laws/stages";
import { sweepOf } from "../laws/sweep";
import type { Graded } from "./protocol";

/** A fault that a learner's tests could catch. */
export interface GradableFault {
  readonly id: string;
  readonly gap: string;
  /** A game that shows it, in words. */
  reveal(): Promise<string>;
}

const list = (rolls: Rolls): string => `[${rolls.join(", ")}]`;

const padded = (rolls: Rolls): Rolls =>
  framesOf(rolls).flatMap(({ balls }) => (balls.length === 1 ? [...balls, 0] : balls));

async function smallestFailure({ stage, forms }: Fault, spec: Spec): Promise<FailedResult> {
  const ask: Ask = async (questions) => resultsOf(questions, playFlaw(forms[0], questions, spec));
  const failures = (await ask(sweepOf(stage, spec))).filter(hasFailed);
  return shrinkGreedily(smallestOf(failures), spec, ask);
}

function inWords(question: Question, expected: string): string {
  const game = list(question.rolls);
  switch (question.kind) {
    case "finished":
    case "unfinished":
      return expected === "throws"
        ? `After ${game}, score() throws.`
        : `${game} scores ${expected}.`;
    case "twice":
      return `${game} scores ${expected}, each time that you ask.`;
    case "between":
    case "calls":
      return `${game} scores ${expected}, even if you ask after every ball.`;
    case "after":
    case "interleaved":
      return `${game} scores ${expected}, even ${question.kind === "after" ? "after" : "ball for ball beside"} the game ${list(question.other)}.`;
    case "illegal": {
      const refusal = `After ${list(question.rolls.slice(0, question.at))}, roll(${question.ball}) throws`;
      return expected === "throws"
        ? `${refusal}.`
        : `${refusal}; then ${list(question.rolls.slice(question.at))} makes ${expected}.`;
    }
  }
}

/** The faults that the spec rules out, and that the graded export is able to show. */
export function gradableFaults(spec: Spec, kind: Graded["kind"]): GradableFault[] {
  const stages = stagesOf(spec, kind === "function" ? ["finished"] : undefined).map(({ id }) => id);
  const faults = faultsUnder(spec)
    .filter(({ stage }) => stages.includes(stage))
    .map((fault) => ({
      id: fault.id,
      gap: fault.gap,
      async reveal(): Promise<string> {
        const { question, judgement } = await smallestFailure(fault, spec);
        return inWords(
          kind === "function" ? { ...question, rolls: padded(question.rolls) } : question,
          describeReply(judgement.expected),
        );
      },
    }));
  if (kind === "scorer") return faults;
  return [
    ...faults,
    ...INVALID_INPUTS.map(({ id, gap, example }) => ({
      id,
      gap,
      reveal: async () => `${list(example)} throws.`,
    })),
  ];
}
