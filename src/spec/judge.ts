import type { Spec } from "../attempt/find/kata-json";
import { isThrown, type Observation, type Reply } from "../attempt/script";
import { scoreOf } from "../bowling/reference";
import type { Question } from "./question";

export interface Mismatch {
  /** What the rules give; or, where a scorer is compared with itself, its undisturbed answer. */
  readonly expected: Reply | "throws";
  readonly actual: Reply;
}

/** "moot": the scorer broke down before the question could be put, which is another topic's matter. */
export type Judgement = "right" | "moot" | Mismatch;

export const isMismatch = (judgement: Judgement): judgement is Mismatch =>
  typeof judgement === "object";

/** NaN equals NaN, and a throw equals a throw at the same spot, whatever it says. */
function isSameReply(a: Reply | undefined, b: Reply | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if (a.kind === "thrown") return b.kind === "thrown" && a.call === b.call && a.ball === b.ball;
  return a.kind === "value" ? b.kind === "value" && a.text === b.text : a.kind === b.kind;
}

export const isSameObservation = (a: Observation, b: Observation): boolean =>
  a.length === b.length && a.every((reply, index) => isSameReply(reply, b[index]));

const brokeDown = (reply: Reply): boolean => isThrown(reply) && reply.call !== "score";

function judgeRefusal(actual: Reply): Judgement {
  return isThrown(actual) && !actual.accident ? "right" : { expected: "throws", actual };
}

function judgeSameness(undisturbed: Observation, actual: Reply): Judgement {
  if (undisturbed.some(brokeDown)) return "moot";
  return isSameReply(undisturbed[0], actual) ? "right" : { expected: undisturbed[0], actual };
}

/** Whether what a scorer did is what the spec asks. Every layer of every check is judged here. */
export function judge(question: Question, observation: Observation, spec: Spec): Judgement {
  const first = observation[0];
  switch (question.kind) {
    case "unfinished":
    case "finished": {
      if (spec === "exercism" && question.kind === "unfinished") {
        return brokeDown(first) ? "moot" : judgeRefusal(first);
      }
      const expected = scoreOf(question.rolls);
      return first === expected ? "right" : { expected, actual: first };
    }
    case "twice":
    case "between":
      return judgeSameness([first], observation[1]);
    case "after":
    case "interleaved":
      return judgeSameness(observation.slice(0, 2), observation[2]);
    case "illegal": {
      if (isThrown(first) && (first.call === "constructor" || first.ball < question.at))
        return "moot";
      const refusal = judgeRefusal(first);
      if (refusal !== "right" || spec !== "strict") return refusal;
      const resumed = judgeSameness([observation[1]], observation.at(-1)!);
      return resumed === "moot" ? "right" : resumed;
    }
  }
}
