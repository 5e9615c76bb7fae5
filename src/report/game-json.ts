import { framesOf } from "../bowling/frames";
import { scoreOf } from "../bowling/reference";
import { stateAfter, type Rolls } from "../bowling/rules";
import type { AttemptAnswer } from "../check/answers";
import { describeReply } from "../laws/observation";
import { jsonLine } from "./verdict-json";

function answerReport(answer: AttemptAnswer): object {
  if ("message" in answer) return answer;
  const { path, outcome, reply } = answer;
  return { path, outcome, actual: typeof reply === "number" ? reply : describeReply(reply) };
}

export const gameJson = (rolls: Rolls, answers?: readonly AttemptAnswer[]): string =>
  jsonLine({
    rolls,
    totals: framesOf(rolls).map(({ total }) => total),
    score: scoreOf(rolls),
    finished: stateAfter(rolls).over,
    attempts: answers?.map(answerReport),
  });
