import { isSameReply, isThrown, type Observation, type Reply } from "./observation";
import { legalCalls, type Call, type CallsQuestion, type Question } from "./question";

export interface Mismatch {
  /** What the rules give; or, where a scorer is compared with itself, its undisturbed answer. */
  readonly expected: Reply | "throws";
  readonly actual: Reply;
}

/** "moot": the scorer broke down before the question could be put, which is another topic's matter. */
export type Judgement = "right" | "moot" | Mismatch;

export const isMismatch = (judgement: Judgement): judgement is Mismatch =>
  typeof judgement === "object";

const brokeDown = (reply: Reply): boolean => isThrown(reply) && reply.call !== "score";

function judgeRefusal(actual: Reply): Judgement {
  return isThrown(actual) && !actual.accident ? "right" : { expected: "throws", actual };
}

const judgeAgainst = (expected: Reply, actual: Reply): Judgement =>
  isSameReply(expected, actual) ? "right" : { expected, actual };

const judgeSameness = (undisturbed: Observation, actual: Reply): Judgement =>
  undisturbed.some(brokeDown) ? "moot" : judgeAgainst(undisturbed[0], actual);

/** The first call whose reply is wrong. Each call has one reply. */
function judgeEach(calls: readonly Call[], replies: Observation, plain: Observation): Judgement {
  const judgeCall = (call: Call, reply: Reply): Judgement => {
    if (call.does === "illegal") return judgeRefusal(reply);
    if (call.does !== "score" || brokeDown(reply)) return judgeAgainst({ kind: "accepted" }, reply);
    return call.plain === undefined ? "right" : judgeAgainst(plain[call.plain], reply);
  };
  for (const [index, call] of calls.entries()) {
    const judgement = judgeCall(call, replies[index]);
    if (judgement !== "right") return judgement;
  }
  return "right";
}

/** The replies are to the plain questions, then to the legal calls alone, then to all the calls. */
function judgeCalls(question: CallsQuestion, observation: Observation): Judgement {
  const plain = observation.slice(0, question.plain.length);
  if (plain.some(brokeDown)) return "moot";
  const legal = legalCalls(question);
  const ofLegal = judgeEach(legal, observation.slice(plain.length), plain);
  if (legal.length === question.calls.length) return ofLegal;
  // What goes wrong even without the illegal balls is a matter of state.
  if (ofLegal !== "right") return "moot";
  return judgeEach(question.calls, observation.slice(plain.length + legal.length), plain);
}

/** Whether what a scorer did is what the question asks. */
export function judge(question: Question, observation: Observation): Judgement {
  const first = observation[0];
  switch (question.kind) {
    case "unfinished":
    case "finished":
      if (question.expected !== "throws") return judgeAgainst(question.expected, first);
      return brokeDown(first) ? "moot" : judgeRefusal(first);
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
      if (refusal !== "right" || !question.goesOn) return refusal;
      const resumed = judgeSameness([observation[1]], observation.at(-1)!);
      return resumed === "moot" ? "right" : resumed;
    }
    case "calls":
      return judgeCalls(question, observation);
  }
}
