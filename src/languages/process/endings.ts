// Why a program's replies ceased, in words.
import { clip } from "../play-batch";
import type { Stop } from "../runner";
import type { Position } from "../script";
import {
  NEVER_FINISHED,
  OUR_LIMIT,
  OUT_OF_STACK,
  overtime,
  stopWith,
  usedOver,
} from "../stop-words";
import type { Ending } from "./conversation";
import { placeIn, type LineProgram } from "./program";

const SEE = "See docs/other-languages.md.";
const LAST_WORDS = /^(busy|exit|recursion|memory|input)(?: at (.+))?$/;

export const describeStatus = (status: number | string): string =>
  typeof status === "number" ? `exit code ${status}` : status;

/** Of a stack trace, the line that names the error. Some languages put it first, and some last. */
function gistOf(errors: string): string | undefined {
  const lines = errors.split(/\r?\n/).filter((line) => line.trim() !== "");
  const gist = lines.findLast((line) => /^\S.*(error|exception|panic)|^error/i.test(line));
  return (gist ?? lines.at(-1))?.trim();
}

/** Where the program broke the protocol, which is no matter of any one game. */
export function breachOf(ending: Ending): string | undefined {
  const isUnanswered = ending.reason === "silence" || (ending.reason === "exit" && !ending.status);
  if (isUnanswered && /\S= -?\d+$|.= (ok$|refused|crashed)/.test(ending.logged))
    return `No reply came, and the last line of output was "${clip(ending.logged)}". A reply must start its line, so end logging with a newline. ${SEE}`;
  if (ending.reason !== "nonsense") return undefined;
  const said = `"= ${clip(ending.reply)}"`;
  const usual = ending.request?.startsWith("score") ? 'a score such as "= 24"' : '"= ok"';
  const breach = ending.request
    ? `The program replied ${said} to "${ending.request}", where only ${usual}, "= refused …" or "= crashed …" can be.`
    : `The program gave one reply too many: ${said}.`;
  return `${breach} Each request gets one reply, and no logging may start with "= ". ${SEE}`;
}

/** It asked for input, or for a window. That is no mistake in any game. */
export const wantsPerson = ({ logged }: Ending): boolean =>
  LAST_WORDS.exec(logged)?.[1] === "input";

function whatHappened(ending: Ending, said: string | undefined, program: LineProgram): string {
  if (said === "exit") return "called exit()";
  if (said === "input") return "wants input or a window";
  if (said === "recursion") return OUT_OF_STACK;
  if (said === "memory" || ending.reason === "memory") return usedOver(program.megabytes);
  if (ending.reason === "exit") return `ended the program with ${describeStatus(ending.status)}`;
  return program.isOurs ? NEVER_FINISHED : "gave no reply (an endless loop?)";
}

/**
 * @param who what was running: "roll()", "Loading game.py"
 * @param during the call, if it was one of roll() or score()
 */
export function stopFor(
  ending: Ending,
  program: LineProgram,
  who: string,
  during?: Position,
): Stop {
  if (ending.reason === "overtime") return overtime(program.seconds);
  if (ending.reason === "unstartable")
    return stopWith(`${program.command} could not be started: ${ending.why}`);
  const breach = breachOf(ending);
  if (breach) return { cause: breach.replace(/\.$/, ""), message: breach };
  const [, said, at = ""] = (program.isOurs && LAST_WORDS.exec(ending.logged)) || [];
  const cause = `${who} ${whatHappened(ending, said, program)}`;
  const stop = stopWith(cause, placeIn(program, at), during);
  if (said === "input") return { ...stop, message: `${stop.message} ${OUR_LIMIT}` };
  const gist = ending.reason === "exit" && (said ?? "busy") === "busy" && gistOf(ending.errors);
  return gist ? { ...stop, message: `${stop.message} It printed: ${clip(gist)}` } : stop;
}
