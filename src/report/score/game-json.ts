import type { Rolls } from "../../bowling/rules";
import type { AttemptAnswer } from "../../check/answers";
import { describeReply } from "../../laws/observation";
import type { Twist } from "../../twists/twists";
import { sheetOf } from "../parts/sheet";
import { jsonLine } from "../parts/json-line";

function answerReport(answer: AttemptAnswer): object {
  if ("message" in answer) return answer;
  const { path, outcome, reply } = answer;
  return { path, outcome, actual: typeof reply === "number" ? reply : describeReply(reply) };
}

export function gameJson(rolls: Rolls, answers?: readonly AttemptAnswer[], twist?: Twist): string {
  const { frames, score, isOver } = sheetOf(rolls, twist);
  return jsonLine({
    rolls,
    twist,
    totals: frames.map(({ total }) => total),
    score,
    finished: isOver,
    attempts: answers?.map(answerReport),
  });
}
