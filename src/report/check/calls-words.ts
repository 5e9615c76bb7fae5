import type { GameFailure } from "../../explain/failure";
import { describeReply, isThrown, type Reply } from "../../laws/observation";
import type { Call } from "../../laws/question";

const NAMES = ["game", "other"];

function answerTo({ does }: Call, reply: Reply | undefined): string {
  if (isThrown(reply)) return "threw";
  if (does === "roll" || reply === undefined) return "";
  return does === "illegal" ? "was accepted" : `gave ${describeReply(reply)}`;
}

/** The calls that were made, as code. A line ends with each call that had something to say. */
export function callLines({ question, replies = [] }: GameFailure): string[] {
  if (question.kind !== "calls") return [];
  const hasTwoGames = question.calls.some(({ game }) => game !== question.calls[0].game);
  const lines: string[][] = [[]];
  question.calls.forEach((call, index) => {
    const owner = hasTwoGames ? `${NAMES[call.game]}.` : "";
    const made = call.does === "score" ? "score()" : `roll(${call.pins})`;
    const answer = answerTo(call, replies[index]);
    lines.at(-1)!.push(`${owner}${made}${answer && ` ${answer}`}`);
    if (answer) lines.push([]);
  });
  return lines.filter((line) => line.length > 0).map((line) => line.join(", "));
}
